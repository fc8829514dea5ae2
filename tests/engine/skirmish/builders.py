"""Small skirmishes, on tables and tuning of the tests' own."""

from pathlib import Path

from msgspec.structs import replace

from battledeck.board import Board
from battledeck.core.game import Game
from battledeck.files.documents import parse_document, read_document
from battledeck.rulesets import RULESETS
from battledeck.skirmish import EndTurn, Use
from battledeck.skirmish import play as playing
from battledeck.skirmish.character import Character
from battledeck.skirmish.compendium import compendium
from battledeck.skirmish.fighter import Held, enlist
from battledeck.skirmish.squads import Member
from battledeck.skirmish.state import Scene, Setup, Skirmish
from battledeck.skirmish.tuning import Catalogue
from tests.engine.files.samples import FIXTURES

RULESET = RULESETS["skirmish"]
TUNING = read_document(FIXTURES / "skirmish-tuning.toml").value
BOOK = read_document(Path(__file__).with_name("drill.toml")).value
CATALOGUE = Catalogue(TUNING, BOOK)
OPEN = ("." * 14,) * 7
EAST, SOUTH, WEST, NORTH = range(4)
HEAD, CHEST, UPPER_CHEST, RIGHT_ARM, LEFT_ARM, BELLY, GROIN, HIPS, RIGHT_LEG, LEFT_LEG = range(10)


def table(text):
    return parse_document(f'format = 1\nkind = "table"\nname = "More"\n{text}', Path("more.toml"))


def catalogue_with(text):
    return Catalogue(TUNING, compendium((BOOK, table(text).value)))


def person(*parts, book=BOOK, **keys):
    """An average human with some traits and equipment."""
    traits = tuple(part for part in parts if part in book.traits)
    equipment = tuple(part for part in parts if part not in book.traits)
    return Character("Person", ("average",), traits=traits, equipment=equipment, **keys)


MOTLEY = tuple(
    Member(own=character)
    for character in (
        person("sword", "vest", "nimble", tier="player"),
        person("mystic", "grenade", tier="minor"),
        person("rifle", tier="mook"),
        person("rifle", "nimble", "grenade"),
        person("sword", "mystic", tier="minion"),
        person("rifle", tier="crowd"),
    )
)


def at(cell, *parts, seat=0, facing=None, aspects=(), tier="major", changes=None, **status):
    """One fighter for `scene`. Seat 0 faces east, and the others west."""

    def make(id, catalogue):
        member = Member(own=person(*parts, book=catalogue.book, tier=tier, changes=changes or {}))
        pose = cell, (WEST if seat else EAST) if facing is None else facing
        fighter = enlist(member, catalogue, id=id, seat=seat, name=chr(ord("A") + id), pose=pose)
        held = sorted((*fighter.aspects, *map(Held, aspects)))
        return replace(fighter, aspects=tuple(held), **status)

    return make


def foe(cell, *parts, **keys):
    return at(cell, *parts, seat=1, **keys)


def scene(*makers, rows=OPEN, shape="square", catalogue=CATALOGUE, **options):
    """In round 1, with seat 0 to act."""
    fighters = tuple(make(id, catalogue) for id, make in enumerate(makers))
    seats = range(max(2, *(fighter.seat + 1 for fighter in fighters)))
    setup = Setup(
        title="Drill",
        briefing="",
        catalogue=catalogue,
        board=Board(shape, tuple(rows)),
        sides=("Red", "Blue", "Green")[: len(seats)],
        fighters=fighters,
        **options,
    )
    return Scene(setup, setup.board, fighters, round=1, order=tuple(seats))


class Drill:
    """A game that starts from a scene, with each command given by whichever seat is to act."""

    def __init__(self, *makers, seed=0, **options):
        self.game = Game.start(RULESET, (first := scene(*makers, **options)).setup, seed)
        self.game.history[0].state = Skirmish(first, seed)

    @property
    def scene(self):
        return self.game.state.scene

    def __getitem__(self, id):
        return self.scene.fighters[id]

    def submit(self, command):
        """Gives the events."""
        self.game.submit(self.scene.seat, command)
        return self.game.history.present.events

    def use(self, id, ability, *cells):
        return self.submit(Use(id, ability, cells))

    def end(self, *ids):
        return [event for id in ids for event in self.submit(EndTurn(id))]

    def wait_a_round(self):
        round = self.scene.round
        while self.scene.round == round and not self.scene.outcome:
            scene = self.scene
            self.end(scene.waiting(scene.seat)[0].id if scene.active is None else scene.active)

    def turn_of(self, id):
        """Everyone else passes until this one may act."""
        while (scene := self.scene).active != id and (
            scene.seat != self[id].seat or self[id].done or scene.active is not None
        ):
            self.end(scene.waiting(scene.seat)[0].id if scene.active is None else scene.active)
        return self


def only(kind, events):
    (event,) = (event for event in events if isinstance(event, kind))
    return event


def load_dice(monkeypatch, defence=5, attack=5, location=0, face=3):
    """Every attack and opposed test rolls these. An unopposed test's d10 is `defence`."""

    class Loaded(playing.Dice):
        def __init__(self, *stream):
            super().__init__(*stream)
            self.tens = [defence, attack]

        def below(self, limit):
            self.tens.reverse()
            return self.tens[1] - 1

        def roll(self, count):
            return (face,) * count

        def choice(self, options):
            return options[location % len(options)]

    monkeypatch.setattr(playing, "Dice", Loaded)
