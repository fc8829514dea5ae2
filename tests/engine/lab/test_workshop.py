from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from battledeck.core.content import Key
from battledeck.core.errors import BattledeckError, Refused
from battledeck.files.drafts import keep_draft, recover
from battledeck.files.folder import Folder
from battledeck.files.stock import built_ins, sound
from battledeck.fleet.design import SHIP
from battledeck.fleet.modules import MODULE
from battledeck.fleet.outfitting import mounted
from battledeck.fleet.steps import Primes
from battledeck.lab.rates import Rate
from battledeck.lab.revisions import forgetting, keeping, restoring, revisions
from battledeck.lab.workshop import Workshop
from tests.engine.lab.benches import (
    ANVIL,
    BEAM,
    BEAM_COPY,
    COPY,
    CORONA,
    CRAFT,
    RULES,
    hot_beam,
    setting,
)

CHANGES = {
    "edit": setting("ecm", to=3),
    "edit a card": hot_beam,
    "new": lambda b: b.adding(*CRAFT.blanks["Weapon"]),
    "duplicate": lambda b: b.duplicating(COPY),
    "rename": lambda b: b.renaming(COPY, "Heron", [COPY]),
    "delete": lambda b: b.deleting(COPY),
    "import": lambda b: b.taking({COPY: b.stock[CORONA], Key(SHIP, "x"): b.stock[ANVIL]}, {}),
    "picture": lambda b: b.picturing("heron.png", b"heron"),
    "keep": lambda b: keeping(b, "Second", "", "", Rate()),
    "go back": lambda b: restoring(b, 0),
    "forget": lambda b: forgetting(b, 0),
}


@pytest.fixture
def shop(home):
    """With a saved copy of Anvil in hand, whose armour is 40, and was 39 in a revision."""
    shop = Workshop(CRAFT, home)
    shop.do("copy", lambda bench: setting("armour", to=39)(bench.selecting(ANVIL)))
    shop.do("keep", lambda bench: keeping(bench, "First", "", "", Rate()))
    shop.do("armour", setting("armour", to=40))
    shop.save()
    return Workshop(CRAFT, home)


def retype(shop, key, old, new):
    path = shop.folder.paths[key]
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))
    return path


def on_disk(shop):
    return Folder(shop.folder.root).saved.own


@pytest.mark.parametrize("saving", [False, True])
@pytest.mark.parametrize("name", CHANGES)
def test_every_change_is_one_step_that_can_be_undone_and_redone(shop, name, saving):
    before = shop.bench
    shop.do(name, CHANGES[name])
    after = shop.bench
    assert (shop.undo_name, bool(shop.unsaved)) == (name, True)
    for step, expected in ((shop.undo, before), (shop.redo, after)):
        if saving:
            shop.save()
            assert (on_disk(shop), shop.unsaved) == (shop.bench.stock.own, [])
        step()
        assert (shop.bench.stock.own, shop.bench.focus) == (expected.stock.own, expected.focus)


def test_one_gesture_is_one_step_and_one_copy(shop):
    shop.do("", lambda bench: bench.selecting(CORONA))
    for armour in (1, 2, 3):
        shop.try_out("drag", setting("armour", to=armour))
    assert (shop.undo_name, shop.bench.document.name) == ("drag", "Corona copy")
    with pytest.raises(Refused):
        shop.try_out("drag", setting("armour", to=-1))
    shop.settle()
    assert (len(shop.unsaved), shop.bench.document.armour) == (1, 3)
    shop.undo()
    assert (shop.undo_name, shop.unsaved, shop.bench.design) == (None, [], CORONA)


def test_a_gesture_that_is_abandoned_or_ends_where_it_began_is_no_step(shop):
    shop.try_out("drag", setting("armour", to=1))
    shop.abandon()
    for armour in (2, 40):
        shop.try_out("drag", setting("armour", to=armour))
    shop.settle()
    assert (shop.undo_name, shop.unsaved) == (None, [])


def test_another_gesture_ends_the_last(shop):
    shop.try_out("armour", setting("armour", to=1))
    shop.try_out("ecm", setting("ecm", to=1))
    shop.undo()
    assert (shop.bench.document.armour, shop.bench.document.ecm) == (1, 0)


def test_the_overlay_is_the_design_as_saved_or_what_it_was_copied_from(shop):
    shop.do("edit", setting("armour", to=1))
    assert shop.as_saved.document.armour == 40
    shop.do("edit", lambda bench: setting("armour", to=1)(bench.selecting(CORONA)))
    assert shop.as_saved.design == CORONA
    shop.do("new", lambda bench: bench.adding(*CRAFT.blanks["Ship"]))
    assert shop.as_saved is None


def test_a_reload_merges_with_unsaved_work_and_saving_keeps_the_comments(shop):
    shop.do("edit", setting("ecm", to=3))
    path = retype(shop, COPY, "armour = 40", "# Thick.\narmour = 50  # for now")
    assert shop.reload() == [COPY]
    assert (shop.bench.document.armour, shop.bench.document.ecm) == (50, 3)
    assert (shop.undo_name, shop.reload()) == ("reload anvil-copy.toml", [])
    shop.undo()
    shop.save()
    assert "# Thick.\narmour = 40  # for now" in path.read_text()


def test_saving_takes_in_an_edit_that_was_not_yet_reloaded(shop):
    shop.do("edit", setting("ecm", to=3))
    retype(shop, COPY, "armour = 40", "armour = 50")
    shop.save()
    assert (on_disk(shop)[COPY].armour, on_disk(shop)[COPY].ecm) == (50, 3)


@pytest.mark.parametrize(("old", "half"), [("armour = 40", "armour = "), ('"beam"', '"lan"')])
def test_a_half_typed_file_keeps_its_last_good_values(shop, old, half):
    before = shop.bench
    path = retype(shop, COPY, old, half)
    assert (shop.reload(), shop.bench, shop.save()) == ([], before, [])
    assert [fault.file for fault in shop.folder.problems] == [str(path)]
    retype(shop, COPY, half, old)
    retype(shop, COPY, "armour = 40", "armour = 7")
    assert (shop.reload(), shop.bench.document.armour, shop.folder.problems) == ([COPY], 7, [])


def test_a_deleted_file_takes_its_design_unless_that_has_unsaved_changes(shop):
    shop.folder.paths[COPY].unlink()
    shop.reload()
    assert COPY not in shop.bench.stock
    shop.undo()
    shop.save()
    shop.do("edit", setting("ecm", to=3))
    shop.folder.paths[COPY].unlink()
    shop.reload()
    assert shop.bench.stock[COPY].ecm == 3


def test_a_card_outlives_its_file_while_unsaved_work_uses_it(shop):
    shop.do("copy", lambda bench: bench.duplicating(BEAM))
    shop.save()
    shop.do("delete", lambda bench: bench.deleting(COPY))
    shop.do("fit", lambda b: b.editing(CORONA, mounted(b.stock[CORONA], BEAM_COPY.id)))
    before = shop.bench.stock.own
    shop.folder.paths[BEAM_COPY].unlink()
    shop.reload()
    assert shop.bench.stock.own == before


def test_changes_that_are_not_legal_together_leave_the_files_version(shop):
    def reach(band, cells):
        return lambda bench: bench.turning(RULES, ("bands", band, "reach"), cells)

    for band, cells in (("long", 20), ("medium", 10), ("short", 2)):
        shop.do("reach", reach(band, cells))
    shop.save()
    shop.do("reach", reach("short", 9))
    other = Workshop(CRAFT, shop.folder.root)
    other.do("reach", reach("medium", 5))
    other.save()
    shop.save()
    assert on_disk(shop)[RULES] == shop.bench.stock[RULES] == other.bench.stock[RULES]


def test_undo_leaves_a_picture_that_was_repainted_on_disk(shop):
    shop.do("picture", CHANGES["picture"])
    path, _ = shop.save()
    shop.do("edit", setting("ecm", to=3))
    path.write_bytes(b"repainted")
    shop.reload()
    shop.undo()
    shop.save()
    assert path.read_bytes() == b"repainted"


def any_change(shop, random):
    bench = shop.bench
    own, card = list(bench.stock.own), random.choice(list(bench.stock.every(MODULE)))
    editable = [key for key in (*own, ANVIL, CORONA, BEAM, RULES) if key.kind.name != "revisions"]
    knob = random.choice(bench.knobs)
    name = random.choice(["Ray", "Beam", "Anvil", "=1+1", "<b>x</b>", "con", "鷺", "", "a" * 80])
    changes = [
        lambda b: b.selecting(random.choice(editable)),
        lambda b: b.selecting(random.choice(editable)),
        lambda b: replace(b, replacing=not b.replacing),
        lambda b: b.turning(b.focus, knob.route, random.choice(knob.spread(5, -1, knob.high))),
        lambda b: b.editing(b.design, mounted(b.stock[b.design], card)),
        setting("deck", to=(Primes(card),)),
        lambda b: b.adding(*random.choice(list(CRAFT.blanks.values()))),
        lambda b: b.duplicating(b.focus),
        lambda b: b.renaming(b.focus, name, shop.folder.paths),
        lambda b: keeping(b, name, "", "", Rate()),
        lambda b: restoring(b, 0) if revisions(b) else b,
        lambda b: b.taking({Key(SHIP, "taken"): b.stock[b.design]}, {}),
    ]
    return random.choice(changes)


@pytest.mark.parametrize("seed", range(5))
def test_a_random_walk_loses_nothing_and_undoes_to_its_start(shop, seed):
    random, start = Random(seed), shop.bench.stock.own
    for step in range(80):
        held, roll = len(shop.bench.stock.own), random.random()
        if roll < 0.12:
            random.choice([shop.undo, shop.undo, shop.redo])()
        elif roll < 0.17:
            shop.save()
            assert on_disk(shop) == shop.bench.stock.own
        elif roll < 0.25:
            with suppress(BattledeckError):
                shop.do("delete", lambda bench: bench.deleting(bench.focus))
        else:
            with suppress(BattledeckError):
                shop.do(f"step {step}", any_change(shop, random))
            assert len(shop.bench.stock.own) >= held
        bench = shop.bench
        assert sound(bench.stock)[1] == {}
        assert bench.design in bench.stock and bench.focus in bench.stock
        assert not any(key in bench.stock.own for key in built_ins() if key.kind.design)
    keep_draft(shop.folder, shop.bench.stock)
    assert recover(Folder(shop.folder.root)).stock.own == shop.bench.stock.own
    while shop.undo_name is not None:
        shop.undo()
    shop.save()
    assert shop.bench.stock.own == on_disk(shop) == start
