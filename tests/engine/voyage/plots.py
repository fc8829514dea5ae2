"""Secrets, offers and raids set up for a test."""

from msgspec.structs import replace

from battledeck.core.dice import Dice
from battledeck.voyage import depths
from battledeck.voyage.intrigue.offers import blurred
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import FOR_EVER, Offer, Part
from tests.engine.voyage import galaxy
from tests.engine.voyage.staging import moved, neighbour, with_captain, with_secret, with_world

PEOPLE = "athenians"


def with_kind(state, kind, seat=0, star=None, **fields):
    """A whole secret of any kind, which is the last of the world's. A crime is the holder's."""
    setup, star = state.setup, neighbour(state) if star is None else star
    adventures, cover_up = setup.catalogue.adventures, setup.laws.secrets.cover_up
    sequel = next(each for id, each in adventures.items() if each.secret and id != cover_up)
    usual = {
        "exploration": {"ore": "B3", "units": 40},
        "salvage": {"part": Part(state.world.serial, "lance", 3)},
        "navigation": {},
        "adventure": {"site": depths.dealt(setup, sequel, Dice(1))},
        "political": {
            "site": depths.dealt(setup, adventures[cover_up], Dice(1)),
            "subject": seat,
            "crime": "smuggling",
            "people": PEOPLE,
            "until": state.world.turn + 30,
        },
        "archaeological": {"depth": 2, "until": FOR_EVER},
        "religious": {"subject": seat, "luck": "doomed", "until": state.world.turn + 8},
        "doom": {"until": FOR_EVER},
    }[kind]
    star = EARTH if kind in ("religious", "doom") else star
    return with_secret(state, kind, star, seat, **usual | fields)


def last(state):
    return state.world.secrets[-1]


def also_known(state, *seats):
    """The last secret, to some more captains."""
    *rest, secret = state.world.secrets
    return with_world(state, secrets=(*rest, replace(secret, holders=(*secret.holders, *seats))))


def with_offer(state, seller, price, to=None, *, threat=False, turns=2):
    """Of the last secret."""
    world = state.world
    shown, until = blurred(last(state), seller), world.turn + turns
    offer = Offer(world.serial, seller, shown, price, until, to, threat)
    return with_world(state, offers=(*world.offers, offer), serial=world.serial + 1)


def blackmailed(state, price=60, turns=2, by=1):
    """The first captain, for a crime that another has found out."""
    state = also_known(with_kind(state, "political"), by)
    return with_offer(state, by, price, 0, threat=True, turns=turns)


def far_star(state, parsecs=20):
    return neighbour(state, reach=parsecs + 6, wanted=lambda star: star.x > parsecs)


def raided(state, *seats, weak=False):
    """Some ships, by default the first, are at a far star with a raider. It has a fellow."""
    star = far_star(state)
    state = moved(galaxy.invaded(state, star, far_star(state, 28)), star, *seats)
    return with_kind(state, "doom", raider=1) if weak else state


def armed(state, seat=0, tech=6):
    """So that it beats any raider whose weakness it knows."""
    parts = tuple(replace(part, tech=tech) for part in state.world.captains[seat].parts)
    return with_captain(state, seat, parts=parts)
