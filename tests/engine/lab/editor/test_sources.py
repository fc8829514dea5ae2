from functools import partial

import pytest

import battledeck
from battledeck.board import Terrain
from battledeck.core.errors import BadFile
from battledeck.files.documents import read_document
from battledeck.files.games import prepare
from battledeck.files.library import Library, built_in_library
from battledeck.lab.editor import placing, sources
from battledeck.lab.editor.draft import WHOLE, Place
from battledeck.lab.editor.easel import Easel
from battledeck.lab.editor.keys import data_of
from battledeck.lab.editor.kits import KITS
from battledeck.lab.editor.painting import painted
from battledeck.lab.editor.problems import verdict_on
from battledeck.lab.editor.reshaping import resized
from battledeck.lab.editor.shapes import box
from battledeck.lab.editor.sources import Source
from tests.engine.files.test_exports import put as write
from tests.engine.files.test_exports import varied
from tests.engine.lab.editor.drafts import bare, kit_of, put, sound

TYPED = """# Made on a wet Sunday.
format = 1
Name = "Narrows"  # for now
kind = "scenario"

[board]
shape = "hex"
width = 4  # narrow
height = 2

[[sides]]
name = "Watch"
ships = [
    { design = "Tack", cell = [0, 1], damage = 2 },  # limping
]

# The villains.
[[sides]]
name = "Raiders"
ships = [{ design = "tack", cell = [3, 0] }]
"""


def opened(path):
    return Easel(*sources.opened(path))


def test_every_built_in_opens_as_a_copy_and_is_the_same_game():
    library = built_in_library()
    documents = [d for d in library.documents("scenarios").values() if d.kind.ruleset in KITS]
    assert len(documents) > 10
    for document in documents:
        draft, source = sources.opened(document.path)
        assert source.path is None
        assert verdict_on(kit_of(draft.ruleset), draft).setup == prepare(document, library)[1]


def test_a_copy_of_a_built_in_never_replaces_it(home):
    easel = opened(built_in_library().lookup("toll-gate").path)
    easel.save()
    assert easel.source.path == home / "scenarios" / "toll-gate-2.toml"
    assert easel.source.path.read_text() == built_in_library().lookup("toll-gate").path.read_text()


def test_saving_changes_only_what_was_edited(home):
    easel = opened(path := write(home, "scenarios/narrows", TYPED))
    easel.do("move", lambda d: placing.moved(easel.kit, d, Place("unit", 0, 0), (1, 1)))
    easel.save()
    assert path.read_text() == TYPED.replace("[0, 1]", "[1, 1]")
    easel.do("resize", lambda d: put(placing.with_side(resized(d, 5, 2, (0, 0))), 2, (4, 0)))
    easel.do("paint", lambda draft: painted(draft, Terrain.NEBULA, [(0, 1)]))
    easel.save()
    text = path.read_text()
    assert "map = '''\n. . . . .\n ~ . . . .\n'''" in text
    assert '"Tack", cell = [1, 1], damage = 2 },  # limping' in text
    assert "# narrow" in text
    assert len(battledeck.new_game("narrows").status.seats) == 3


@pytest.mark.parametrize("ruleset", KITS)
def test_a_scenario_with_problems_is_saved_and_reopened_and_stops_no_other(ruleset):
    draft = placing.with_goal(kit_of(ruleset), bare(ruleset=ruleset), 1, "hold")
    draft = placing.with_key(
        placing.with_goal(kit_of(ruleset), draft, 0, "hack"), WHOLE, "name", None
    )
    (easel := Easel(draft, Source())).save()
    assert data_of(opened(easel.source.path).draft) == data_of(draft)
    assert "first-blood" in (library := Library()).documents("scenarios")
    assert [fault.file for fault in library.problems] == [str(easel.source.path)]


def test_saving_an_unfinished_goal_keeps_the_layout(home):
    typed = TYPED.replace("\n[board]", 'briefing = """\nHold on.\n"""\n\n[board]')
    easel = opened(path := write(home, "scenarios/narrows", typed))
    easel.do("goal", lambda draft: placing.with_goal(easel.kit, draft, 1, "hold"))
    easel.save()
    assert data_of(opened(path).draft) == data_of(easel.draft)
    assert path.read_text().startswith(typed.partition("briefing")[0])
    assert "width = 4  # narrow" in path.read_text()


def test_a_key_that_was_typed_with_its_default_can_be_changed(home):
    typed = TYPED.replace("\n[board]", "ordnance = false  # yet\n\n[board]")
    easel = opened(path := write(home, "scenarios/narrows", typed))
    easel.do("set", lambda draft: placing.with_key(draft, WHOLE, "ordnance", True))
    easel.save()
    assert path.read_text() == typed.replace("false", "true")


def test_a_puzzle_is_saved_with_an_unfinished_goal():
    """Its tables are keyed by names, which are spelt one way in a file and another in a draft."""
    easel = opened(built_in_library().lookup("grand-larceny").path)
    easel.do("goal", lambda draft: placing.with_goal(easel.kit, draft, 1, "hold"))
    easel.save()
    assert data_of(opened(easel.source.path).draft) == data_of(easel.draft)


def test_a_large_zone_is_written_in_lines_and_read_back(home):
    easel = opened(path := write(home, "scenarios/narrows", TYPED))
    easel.do("goal", lambda d: placing.with_goal(easel.kit, resized(d, 9, 9, (0, 0)), 0, "hold"))
    for place, rows in ((Place("side", 1), 5), (Place("goal"), 4), (Place("side", 1), 8)):
        easel.do("mark", partial(painted, ink=place, cells=box((0, 0), (8, rows))))
        easel.save()
        assert data_of(opened(path).draft) == data_of(easel.draft)
    assert max(map(len, path.read_text().splitlines())) < 100
    assert "},  # limping" in path.read_text()


def test_a_large_zone_that_is_not_edited_stays_as_it_was_typed(home):
    zone = f"budget = 90\nzone = {[[c, r] for c in range(4, 9) for r in range(4)]}  # east\n"
    typed = TYPED.replace("= 4 ", "= 9 ").replace("height = 2", "height = 4") + zone
    easel = opened(path := write(home, "scenarios/narrows", typed))
    easel.do("move", lambda d: placing.moved(easel.kit, d, Place("unit", 0, 0), (1, 1)))
    easel.save()
    assert path.read_text() == typed.replace("[0, 1]", "[1, 1]")


def test_a_version_that_was_written_meanwhile_is_put_aside(home):
    easel = opened(path := write(home, "scenarios/narrows", TYPED))
    path.write_text(theirs := TYPED.replace("Watch", "Guard"))
    assert easel.save().read_text() == theirs
    assert easel.save() is None


def test_a_copy_from_elsewhere_carries_the_designs_that_it_leaves_behind(tmp_path):
    varied(tmp_path / "gift", "heron", "ships/tack", ('"Tack"', '"Heron"'))
    easel = opened(write(tmp_path / "gift", "narrows", TYPED.replace('"tack"', '"heron"')))
    before = verdict_on(easel.kit, easel.draft).setup
    easel.save(as_copy=True)
    library = Library()
    assert prepare(library.lookup("narrows"), library)[1] == before
    again = opened(easel.source.path)
    again.do("turn", lambda draft: placing.turned(draft, Place("unit", 1, 0), 1))
    again.save()
    assert [key.id for key in read_document(again.source.path).carried] == ["heron.toml"]


def test_an_autosave_brings_back_the_draft_with_undo_to_the_saved_one(home, tmp_path):
    easel = opened(write(home, "scenarios/narrows", TYPED))
    easel.do("add a side", placing.with_side)
    (kept := tmp_path / "kept").write_bytes(sources.packed(easel.draft, easel.source))
    back = Easel.recovered(kept)
    assert (back.draft, back.source, back.unsaved) == (easel.draft, easel.source, True)
    back.undo()
    assert (len(back.draft.sides), back.unsaved) == (2, False)
    kept.write_bytes(sources.packed(easel.draft, Source(text=TYPED)))
    (imported := Easel.recovered(kept)).undo()
    assert (len(imported.draft.sides), imported.unsaved) == (2, True)
    kept.write_bytes(sources.packed(sound(), Source())[:-9])
    with pytest.raises(BadFile, match="damaged"):
        Easel.recovered(kept)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("cell = [3, 0]", "cell = 3", r"sides\[2\].ships\[1\].cell: expected a list of 2"),
        ("width = 4", "width = 400", "board.width: it must be at most 200"),
        ("[board]", "[bored]", '"board" is missing'),
        ('"Watch"', "2024-01-01", r"sides\[1\].name: expected text"),
        ('kind = "scenario"', 'ruleset = "duel"', "a duel cannot be edited here"),
    ],
)
def test_what_cannot_be_shown_is_refused_by_name(tmp_path, old, new, cause):
    with pytest.raises(BadFile, match=cause):
        sources.opened(write(tmp_path, "bad", TYPED.replace(old, new)))
