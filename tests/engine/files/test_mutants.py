import json

import pytest

from battledeck import BadFile, load
from tests.engine.files.mutants import TRIALS, loads, mutant
from tests.engine.files.resealed import sealed
from tests.engine.files.samples import sample, write

HUGE_PARRY = {"module": 0, "cards": 2**62, "cancelled": 0, "starved": False}


@pytest.mark.parametrize("kind", TRIALS)
def test_a_spoilt_file_is_refused_with_a_message_or_can_be_used(tmp_path, kind):
    """Until some have gone each way, so that neither half of this is idle."""
    outcomes = []
    for seed in range(40):
        outcomes.append(loads(kind, mutant(kind, seed, tmp_path, few=True)))
        if len(set(outcomes)) == 2:
            break
    assert set(outcomes) == {True, False}


def resealed(tmp_path, name, route, value, text=None):
    """By default, of the fixture of that name."""
    holder = body = json.loads(text or sample(name))
    del body["checksum"]
    *outer, last = (int(part) if part.isdigit() else part for part in route.split("."))
    for part in outer:
        holder = holder[part]
    holder[last] = value
    return write(tmp_path / name, sealed(json.dumps(body).encode()))


@pytest.mark.parametrize(
    ("name", "route", "value", "cause"),
    [
        ("save.json", "cursor", 40, "there is no step 40"),
        ("save.json", "cursor", -1, "there is no step -1"),
        ("save.json", "seating.players", ["human"], "a player for 1 of 3 seats"),
        ("save.json", "first.ships.0.seat", 5, "seat cannot be 5, at first"),
        ("save.json", "first.ships.0.cell", [99, 0], "off the board"),
        ("save.json", "first.setup.board.rows", ["." * 201] * 20, "the limit is 200 x 200"),
        ("save.json", "steps.0.events.0.seat", -1, "at step 1"),
        ("duel-save.json", "first.ships.0.id", 1, "out of order"),
        ("effort-save.json", "first.arena.bouts", [{"ships": [0, 1]}] * 2, "in two bouts"),
        ("pass-save.json", "steps.2.events.2.accounts.0.parries", [HUGE_PARRY], "cards"),
        ("voyage-save.json", "steps.3.events.2", {"is": "closed"}, "is not there"),
        ("skirmish-save.json", "first.scene.fighters.0.wounds.0", -1, "wounds cannot be -1"),
        ("skirmish-save.json", "first.scene.fighters.0.aspects", [["x", 1, 0]], "is not there"),
    ],
)
def test_a_save_that_was_sealed_again_is_still_checked(tmp_path, name, route, value, cause):
    with pytest.raises(BadFile, match=cause):
        load(resealed(tmp_path, name, route, value))


def test_a_draft_for_a_ship_that_is_not_there_is_left_out(tmp_path):
    def draft(ship):
        drafts = {"0": {"command": "commit", "orders": [{"ship": ship, "deck": []}]}}
        return load(resealed(tmp_path, "save.json", "drafts", drafts)).draft(0)

    assert (draft(0).orders[0].ship, draft(99)) == (0, None)
