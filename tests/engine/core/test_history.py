from battledeck.core.history import History


def test_undo_and_redo_name_their_steps_and_stop_at_the_ends():
    history = History("a")
    history.record("type b", "b")
    assert (history.undo_name, history.redo_name, history.redo()) == ("type b", None, False)
    assert history.undo()
    assert (history.undo_name, history.redo_name, history.undo()) == (None, "type b", False)
    assert history.present == "a"
    assert history.redo()
    assert history.present == "b"


def test_a_new_step_drops_those_that_were_undone():
    history = History("a")
    history.record("type b", "b")
    history.undo()
    history.record("type c", "c")
    assert (len(history), history.present, history.redo()) == (2, "c", False)
