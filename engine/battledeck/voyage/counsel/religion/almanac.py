"""What a seat knows of each ship's luck on the coming turns, and asking for more."""

from typing import NamedTuple

from battledeck.core.words import percent
from battledeck.voyage.business import Foretell
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.religion import mana
from battledeck.voyage.counsel.wording import LUCK_USES, LUCKS
from battledeck.voyage.religion.prophecy import directed_price
from battledeck.voyage.religion.records import Creed, Luck
from battledeck.voyage.setup import Setup
from battledeck.voyage.state import CareerView

USE = (
    "A 50% roll is 75% on a lucky turn, and about 30% on an unlucky one. "
    "Save hard jumps, digs and adventures for the good turns."
)


class Moment(NamedTuple):
    ship: int
    turn: int


class Almanac(NamedTuple):
    ships: list[int]
    """The seat's own is first."""
    turns: range
    known: dict[Moment, Luck]
    asked: dict[Moment, Foretell]


def almanac(view: CareerView, orders: Commit) -> Almanac:
    world, furthest = view.world, view.setup.laws.religion.furthest
    told = (each for each in world.secrets_of(view.seat) if each.kind == "religious")
    return Almanac(
        sorted(range(len(world.captains)), key=lambda seat: seat != view.seat),
        range(world.turn, world.turn + furthest + 1),
        {Moment(each.subject, each.until): each.luck for each in told if each.subject is not None},
        {Moment(b.ship, b.turn): b for b in orders.business if isinstance(b, Foretell)},
    )


def moment_name(view: CareerView, moment: Moment) -> str:
    who = "Your ship" if moment.ship == view.seat else view.setup.sides[moment.ship]
    return f"{who}, turn {moment.turn}"


def luck_words(luck: Luck, *, own: bool) -> str:
    return f"{luck.title()}: coin rolls {LUCKS[luck]}. {LUCK_USES[luck] * own}".strip()


def share_words(setup: Setup, luck: Luck) -> str:
    share = percent(setup.laws.religion.luck.share(luck) / 100)
    return f"{luck_words(luck, own=True)} {share} of turns are {luck}."


def price_words(view: CareerView, creed: Creed) -> str:
    return f"{directed_price(view.setup, view.captain)} {creed.title()} mana"


def prompt(view: CareerView, creed: Creed) -> str:
    if view.captain.mana.get(creed, 0) < directed_price(view.setup, view.captain):
        return f"A blank takes {price_words(view, creed)}, from temples"
    return f"Click a blank to learn it, for {price_words(view, creed)}"


def foretelling(view: CareerView, creed: Creed, moment: Moment) -> Foretell:
    """With mana that some officer uses."""
    return Foretell(mana.users(view, creed)[0].id, *moment)


def moment_words(view: CareerView, book: Almanac, moment: Moment, creed: Creed | None) -> str:
    if luck := book.known.get(moment):
        return luck_words(luck, own=moment.ship == view.seat)
    if moment in book.asked:
        return "You will learn it as this turn is played. Click to withdraw the order."
    if moment.turn == view.world.turn:
        return "Unknown. It is too late to foretell this turn."
    if creed is None:
        return "Unknown."
    return f"Unknown. A directed prophecy would tell, for {price_words(view, creed)}."
