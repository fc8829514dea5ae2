"""The tokens at the foot of a ship's sheet."""

from collections.abc import Iterator

from battledeck.core.words import count
from battledeck.fleet.contest import Terms
from battledeck.fleet.officers import FIELDS
from battledeck.fleet.ship import Ship
from battledeck_qt.sheets.sheet import Token

_CLOCK, _DAMAGE = "Decks and the clock", "Hull and damage checks"
_SKILLS = {
    "weaponry": "The dice that it adds to each attack",
    "engineering": "The dice for Repair",
    "science": "The dice for Hack",
    "medical": "It allows Treat",
}


def ship_tokens(setup: Terms, ship: Ship) -> list[Token]:
    ore = ", ".join(f"{units} {kind}" for kind, units in ship.ore) or "None"
    sum_up = f"Mass {ship.mass} plus {count(ship.rads, 'rad')}" + f", less {ship.haste}" * bool(
        ship.haste
    )
    rads = (
        "Each rad adds a tick to every card. Priming and being hit bring them; upkeep fades them."
    )
    refills = f"{ore}. At upkeep, a module regains one card for one unit of its own ore."
    return [
        Token("clock", f"{ship.card_ticks} a card", "Ticks a card", f"{sum_up}.", _CLOCK),
        Token("rads", str(ship.rads), "Rads", rads, _CLOCK, "warning" if ship.rads else "muted"),
        Token("ore", str(sum(units for _, units in ship.ore)), "Ore", refills, "Upkeep"),
        *officer_tokens(ship),
        *(token for shown, token in _passing(setup, ship) if shown),
    ]


def officer_tokens(ship: Ship) -> Iterator[Token]:
    officers = ship.design.officers
    for field in filter(officers.rank, FIELDS):
        skill = officers.rank(field)
        words = (
            f"Skill {skill}. {_SKILLS[field]}. The officer draws {count(skill, 'card')} a round."
        )
        yield Token(field, str(skill), f"{field.title()} officer", words, "Officers", "officer")
    if officers.critical_dice:
        words = "Each 6 on these dice sets off a critical effect. Hover over a weapon to see which."
        yield Token(
            "critical",
            str(officers.critical_dice),
            "Critical dice",
            words,
            "Critical dice",
            "officer",
        )


def _passing(setup: Terms, ship: Ship) -> list[tuple[object, Token]]:
    """Each with whether the ship has it."""
    sensors, cloak = ship.primed_levels("sensor"), ship.primed_levels("cloak")
    penalty = f"All its fire is at +{ship.penalty} shift. Every 2 of shift halve the damage."
    ward = f"Cancels the next {count(ship.ward, 'rad')} this round."
    armed = "When a layer would pop, two shield cards are lost instead."
    contest = "Sensors and cloaks"
    return [
        (
            ship.design.tunnel_drive and setup.on_board,
            Token(
                "tunnel-drive",
                "drive",
                "Tunnel drive",
                "On squares, it may step diagonally.",
                "Move",
            ),
        ),
        (
            ship.penalty,
            Token("penalty", f"+{ship.penalty}", "Weapon penalty", penalty, _DAMAGE, "warning"),
        ),
        (ship.ward, Token("life-support", str(ship.ward), "Life support", ward, "Modules", "good")),
        (
            ship.emergency,
            Token("emergency-power", "armed", "Emergency power", armed, "Shields", "good"),
        ),
        (
            sensors,
            Token(
                "sensor",
                str(sensors),
                "Sensor levels",
                "They see through fewer cloak levels.",
                contest,
                "sensor",
            ),
        ),
        (
            cloak,
            Token(
                "cloak",
                str(cloak),
                "Cloak levels",
                "It takes more sensor levels to see through them.",
                contest,
                "cloak",
            ),
        ),
        (
            ship.stalled,
            Token(
                "stall",
                f"to {ship.stalled}",
                "Stalled",
                "It plays nothing until this tick.",
                "Officers",
                "warning",
            ),
        ),
        (
            ship.exposed,
            Token(
                "shields-down",
                "down",
                "Shields down",
                "They stop nothing until upkeep.",
                "Officers",
                "warning",
            ),
        ),
        (
            not ship.alive,
            Token("flag", ship.fate.replace("-", " "), "Out of the fight", "", _DAMAGE, "warning"),
        ),
    ]
