from battledeck.fleet.muster import numbered


def test_repeated_names_are_numbered():
    assert numbered(["Tack", "Halo", "Tack"]) == ("Tack 1", "Halo", "Tack 2")


def test_a_number_that_is_already_in_a_name_is_passed_over():
    assert numbered(["Tack", "Tack", "Tack 2"]) == ("Tack 1", "Tack 3", "Tack 2")
