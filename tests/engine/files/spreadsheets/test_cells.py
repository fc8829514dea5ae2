import pytest
from hypothesis import given
from hypothesis import strategies as st

from battledeck.core.errors import Invalid
from battledeck.files.spreadsheets.cells import grouping_marks, guarded, number_of, unguarded

AWKWARD = st.lists(st.sampled_from([*"'=+-@ \r\t\0a01/", "_x000D_", "_x005F_", "#N/A"])).map(
    "".join
)


@given(AWKWARD | st.text(), st.booleans())
def test_guarded_text_reads_back(text, typed):
    assert unguarded(guarded(text, typed=typed)) == text


@pytest.mark.parametrize("text", ["=1+1", "+1", "-x", "@a", " =1", "1-2", "007", "#N/A"])
def test_what_a_spreadsheet_would_change_gets_an_apostrophe(text):
    assert (guarded(text), guarded(text, typed=True)) == (f"'{text}", text)


@pytest.mark.parametrize("text", ["'Tis", "4+", "3/2/1/2", "a=b"])
def test_harmless_text_is_left_alone(text):
    assert guarded(text) == text


@pytest.mark.parametrize(
    ("cell", "number"),
    [
        *[(text, 32) for text in ("32", "32,0", "32.00", "+32", "'32", "3.2E+01", "032")],
        *[(t, 1200) for t in ("1,200", "1.200", "1 200", "1\u202f200", "1'200", "1.200,00")],
        ("−2,5", -2.5),
        ((0.1 + 0.2) * 10, 3),
        (1.234, 1.234),
        *[(text, text) for text in ("4+", "1,2,3,4", "-", ".", "1,200,0", "e5")],
    ],
)
def test_numbers_are_read_however_they_are_written(cell, number):
    assert number_of(cell, {}) == number


@pytest.mark.parametrize(
    ("cell", "others", "delimiter", "number"),
    [
        ("1,000", [], ",", 1000),
        ("1.000", [], ";", 1000),
        ("1,000", ["0,000"], ",", 1),
        ("1.000", ["2,5"], "\t", 1000),
        ("1,200", ["2,5"], "\t", 1.2),
    ],
)
def test_the_rest_of_a_sheet_says_which_mark_parts_thousands(cell, others, delimiter, number):
    assert number_of(cell, grouping_marks([cell, *others], delimiter)) == number


@pytest.mark.parametrize(("cell", "delimiter"), [("1,000", "\t"), ("1.000", ","), ("1,200", ";")])
def test_a_mark_that_could_be_either_is_not_guessed(cell, delimiter):
    with pytest.raises(Invalid, match=r"could be 1\d00 or 1"):
        number_of(cell, grouping_marks([cell], delimiter))


@pytest.mark.parametrize("text", ["02-Mar", "Mar-02", "3/2/2024", "2024-03-02 00:00:00", "02. Mär"])
def test_a_date_is_named(text):
    with pytest.raises(Invalid, match="made a date"):
        number_of(text, {})
