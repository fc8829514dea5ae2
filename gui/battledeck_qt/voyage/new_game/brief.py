"""What a career's briefing says."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from battledeck.core.words import count
from battledeck.voyage.counsel.prospects.charts import feeds
from battledeck.voyage.ores import COMMON
from battledeck.voyage.setup import Setup
from battledeck.voyage.state import CareerView
from battledeck_qt.shell.mode import Brief, Item
from battledeck_qt.voyage.map import legend, pieces
from battledeck_qt.voyage.map.layer import Sample
from battledeck_qt.voyage.pieces.ore import paint_ore

_MOST_PEOPLE = 4
_HOW = (
    "Explore to find ore. Sell ore to buy better modules, and keep some to feed them. Adventures "
    "bring modules and recruits. Whoever loses a fight forfeits their best module, and sails on."
)


def brief(view: CareerView) -> Brief:
    """The captains are too many for the list of sides, so its maker shows them."""
    setup = view.setup
    length = count(setup.turn_limit, "turn") if setup.turn_limit else "endless"
    friends = len(people_of(setup))
    party = [f"for {friends} players"] * (friends > 1)
    return Brief(
        shelf="Voyages",
        summary=" · ".join([count(len(setup.profiles), "captain"), length, *party]),
        story=" ".join(setup.briefing.split()),
        goal=_goal(setup),
        strengths=(),
        pieces=(),
        tokens=list(_legend(setup)),
        rank=setup.turn_limit or 10**6,
    )


def people_of(setup: Setup) -> list[int]:
    """The seats that are meant for people: those of captains with no reputation to live up to."""
    seats = [seat for seat, profile in enumerate(setup.profiles) if not profile.calling]
    return seats[:_MOST_PEOPLE] or [0]


def _goal(setup: Setup) -> str:
    when = f"after turn {setup.turn_limit}" if setup.turn_limit else "when you choose to retire"
    return (
        f"Have the highest score {when}. Each turn, six ranking tables pay renown to those who "
        "lead in mining, combat, exploration, care, trade and adventure. Your score is your "
        f"renown, plus 1 for every {setup.tuning.credits_a_point} credits' worth that you own. "
        f"Ore counts at only {setup.tuning.trade.scrap}% of its usual price, so sell it."
        f"\n\n{_HOW}"
    )


def _legend(setup: Setup) -> Iterator[Item]:
    for spectrum in setup.catalogue.almanac.spectra:
        letter = spectrum.letter.upper()
        star = partial(_sample, partial(pieces.paint_type, size=28, letter=letter))
        help = f"{spectrum.text} {feeds(setup, letter)}".strip()
        yield Item(star, spectrum.name, f"holds ore {letter}", help)
    common = "Every star has it, and no secret is needed. Tech 1 modules burn it."
    yield Item(partial(paint_ore, ore=COMMON), f"Ore {COMMON}", "at every star", common)
    fine = f"{setup.catalogue.almanac.letters[0]}3"
    rare = "A module burns its own letter, at its tech level. Prospect for it, or buy it."
    yield Item(partial(paint_ore, ore=fine), f"Ore {fine}", "feeds tech 3", rare)
    for sample, name, help in (
        *legend.ENTRIES[::2],
        *legend.ENTRIES[1::2],
    ):  # In two columns there.
        yield Item(partial(_sample, sample), name, "", help)


def _sample(sample: Sample, painter: QPainter, rect: QRectF) -> None:
    sample(painter, rect.center())
