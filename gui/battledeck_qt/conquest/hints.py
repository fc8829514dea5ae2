"""Where a turn stands, and what to do next, in words."""

from collections.abc import Sequence

from battledeck.conquest import agenda, control, economy
from battledeck.conquest.annals import lost_meanwhile
from battledeck.conquest.events import Collected
from battledeck.conquest.places import sector_name
from battledeck.conquest.state import ConquestView
from battledeck.core.memory import remembered
from battledeck.core.words import count
from battledeck_qt.conquest.orders import Orders
from battledeck_qt.look import preferences, shortcuts
from battledeck_qt.shell.session import Frame

Hint = tuple[str, str]
"""Words, and their colour."""


def at_the_helm(view: ConquestView) -> int:
    """The seat whose turn it is, or the one that has an attack to answer."""
    assault = view.galaxy.assault
    return assault.defender if assault and not view.status.delegated else view.galaxy.active


def handover(view: ConquestView) -> str:
    """For people who share a screen, where the order changes from turn to turn."""
    task = "answer the attack" if view.galaxy.assault else f"play turn {view.galaxy.turn}"
    return f"Over to {view.setup.sides[at_the_helm(view)]}, to {task}."


def whose_turn(view: ConquestView, seat: int) -> str:
    sides, helm = view.setup.sides, at_the_helm(view)
    if outcome := view.status.outcome:
        return f"{sides[outcome.winners[0]]} wins" if outcome.winners else "A draw"
    if helm != seat:
        return sides[helm]
    return "Your turn" if helm == view.galaxy.active else "Your answer"


def way_on(orders: Orders) -> str:
    """What the main button does."""
    view = orders.view
    if not orders.session.to_act:
        return "Result" if view.status.outcome else "Go on"
    return "To battle" if view.galaxy.assault or view.galaxy.contested else "End turn"


def next_step(orders: Orders) -> Hint:
    view, session = orders.view, orders.session
    galaxy, seat = view.galaxy, session.seat
    if outcome := view.status.outcome:
        return outcome.reason, "accent"
    if seat >= 0 and galaxy.realms[seat].fallen:
        return "Your realm has fallen. You may watch the others fight on.", "warning"
    if not orders.live:
        return _doing(view), "muted"
    if galaxy.assault:
        return f"{_doing(view)} Stand and fight, or retreat.", "warning"
    for cell in galaxy.contested:
        first = "" if galaxy.fighting else "Finish building and moving first. "
        keys = shortcuts.hint("{end-galaxy-turn} leads to it.") * (orders.cell != cell)
        return f"A battle waits at {sector_name(view, cell)}. {first}{keys}".strip(), "accent"
    return _chores(view, seat), "muted"


def _doing(view: ConquestView) -> str:
    if assault := view.galaxy.assault:
        sides, place = view.setup.sides, sector_name(view, assault.cell)
        return f"{sides[assault.attacker]} attacks {sides[assault.defender]} at {place}."
    return f"It is the turn of {view.setup.sides[view.galaxy.active]}."


@remembered(lambda view, seat: (id(view), seat, id(preferences.current())), 2)
def _chores(view: ConquestView, seat: int) -> str:
    chores = []
    if idle := agenda.idle_fleets(view, seat):
        chores += [
            _unmoved(len(idle)),
            shortcuts.hint("{next} selects the next."),
        ]
    if agenda.can_spend(view, seat):
        chores.append(f"You have {count(economy.funds(view, seat), 'token')} to spend.")
    if agenda.can_research(view, seat):
        chores.append(shortcuts.hint("{technology-page} opens research."))
    if taken := control.captures(view, seat):
        prize = taken[0].name if len(taken) == 1 else count(len(taken), "system")
        chores.append(f"Ending the turn takes {prize}.")
    return " ".join(chores) or shortcuts.hint("All is done. {end-galaxy-turn} ends the turn.")


def _unmoved(fleets: int) -> str:
    return f"{count(fleets, 'fleet')} {'has' if fleets == 1 else 'have'} not moved."


def losses(view: ConquestView, frames: Sequence[Frame], seat: int) -> str:
    """For a realm whose turn has just begun, which is the last of the frames."""
    if not (frames and isinstance(last := frames[-1][0], Collected) and last.seat == seat):
        return ""
    taken = (each.system for each in lost_meanwhile(frames, seat))
    told = [f"{it.name} to {view.setup.sides[it.owner]}" for it in taken if it.owner is not None]
    return f"Since your last turn you have lost {', and '.join(told)}." if told else ""


def forgone(view: ConquestView, seat: int) -> str:
    """What would be left undone if a battle began now."""
    left = []
    if idle := agenda.idle_fleets(view, seat):
        left.append(f"{count(len(idle), 'fleet')} unmoved")
    if agenda.can_spend(view, seat):
        left.append(f"{count(economy.funds(view, seat), 'token')} unspent")
    if not left:
        return ""
    return f"Fighting ends this turn's building and moving, with {' and '.join(left)}."


def loose_ends(orders: Orders) -> str:
    """What would be left undone if the turn ended now."""
    view, seat, ends = orders.view, orders.seat, []
    if not orders.live or view.galaxy.assault or view.galaxy.contested:
        return ""
    if idle := agenda.idle_fleets(view, seat):
        ends.append(_unmoved(len(idle)))
    if agenda.can_spend(view, seat):
        funds = count(economy.funds(view, seat), "token")
        ends.append(f"You could still spend {funds}, or else keep them for later.")
    return " ".join(ends)
