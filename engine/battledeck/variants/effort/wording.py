"""Orders, scores and advice in words, for the log and the screens."""

from collections.abc import Iterable

from battledeck.core.words import count, series
from battledeck.duel.state import Range
from battledeck.fleet.effort_figures import EffortFigures
from battledeck.fleet.ship import Module, Ship
from battledeck.variants.effort import events as ev
from battledeck.variants.effort.commands import Effort, Order
from battledeck.variants.effort.orders import ORDERS, allowance, effort_of, fed_by, score, skill_on
from battledeck.variants.effort.state import Scene
from battledeck.variants.state import bout_of

HARM = (
    "Harm is the share of a ship that it has lost, out of 100. Each card counts its tech level, "
    "and a captured module counts extra. The ship that has taken less harm wins."
)
ICONS: dict[Order, str] = {
    "recon": "sensor",
    "ambush": "cloak",
    "strike": "fighter",
    "intercept": "turret",
    "beams": "beam",
    "screens": "screen",
    "shields": "shield",
    "stations": "life-support",
    "hospital": "sick-bay",
    "board": "marine",
    "repel": "guard",
    "retreat": "jump-out",
    "prolong": "interdiction",
    "evade": "open-range",
    "close": "close-range",
}
_EVENT_ICONS: dict[type, str] = {
    ev.Sighted: "sensor",
    ev.Parted: "jump-out",
    ev.Raced: "impulse",
    ev.Hindered: "cancel",
    ev.Struck: "fire",
    ev.Raided: "capture",
    ev.Tallied: "balance",
}


def icon_of(event: ev.BoutEvent) -> str:
    if isinstance(event, ev.Engaged):
        return ICONS[event.orders[0][0]]
    return _EVENT_ICONS[type(event)]


def named(orders: Iterable[Order]) -> str:
    return series(ORDERS[order].name for order in orders)


def partly(event: ev.Hindered, scene: Scene) -> bool:
    """Whether some of the order's cards reach, though these do not."""
    ship, bout = scene.ships[event.ships[0]], bout_of(scene.arena, event.ships[0])
    assert bout is not None
    effort = bout.plans[ship.seat].effort(event.orders[0])
    return event.by == "range" and event.score < score(scene.setup.tuning.effort, ship, effort)


def sum_of(figures: EffortFigures, ship: Ship, effort: Effort) -> str:
    """As in "Beams: (3 × 6) × weaponry 2 = 36."."""
    cards = " + ".join(
        f"{effort.cards.count(n)} {ship.modules[n].name} at {effort_of(figures, ship.modules[n])}"
        for n in dict.fromkeys(effort.cards)
    )
    led = f", × {skill_on(ship, effort)} for the {effort.officer} officer" * bool(effort.officer)
    return f"{ORDERS[effort.order].name}: {cards}{led} = {score(figures, ship, effort)}."


def reach_of(figures: EffortFigures, module: Module) -> Range | None:
    """The only range at which its cards attack, if there is just one."""
    if module.type.troops:
        return "short"
    ranges: tuple[Range, ...] = ("short", "long")
    reached = [at for at in ranges if effort_of(figures, module, at)]
    return reached[0] if len(reached) == 1 else None


def module_help(figures: EffortFigures, module: Module) -> str:
    uses = " or ".join(ORDERS[order].name for order in fed_by(module))
    reach = f" It attacks only at {at} range." if (at := reach_of(figures, module)) else ""
    bores = " It passes screens and shields." * (module.family == "tunneller")
    return (
        f"Each card is {effort_of(figures, module)} effort, for {uses}.{reach}{bores} "
        f"It loses a card to {module.tech * figures.bulk} damage."
    )


def allowance_help(figures: EffortFigures, ship: Ship) -> str:
    return (
        f"It may deal {count(allowance(figures, ship), 'card')} in a round: {figures.cards}, less "
        f"one for every {count(figures.rads_per_card, 'rad')}, but at least "
        f"{min(figures.cards, figures.fewest_cards)}. It has {count(ship.rads, 'rad')}. "
        "A dealt card comes back, unless it is lost."
    )
