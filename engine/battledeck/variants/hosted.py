"""Every way in which ships fight, as a larger game holds it: on a board, or in any kind of duel."""

from battledeck.core.nesting import Guest
from battledeck.core.ruleset import Ruleset
from battledeck.duel import events as duel_events
from battledeck.duel.nest import InDuel
from battledeck.duel.ruleset import Duels
from battledeck.duel.state import Duel, DuelSetup
from battledeck.fleet import commands as fleet_commands
from battledeck.fleet import events as fleet_events
from battledeck.fleet.contest import Terms
from battledeck.fleet.nest import InFleet
from battledeck.fleet.ruleset import Fleet
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import Battle
from battledeck.variants.effort import commands as effort_commands
from battledeck.variants.effort import events as effort_events
from battledeck.variants.effort.nest import InEffort
from battledeck.variants.effort.ruleset import EffortDuels
from battledeck.variants.effort.state import EffortDuel
from battledeck.variants.kinds import KINDS, DuelKind
from battledeck.variants.passes import commands as pass_commands
from battledeck.variants.passes import events as pass_events
from battledeck.variants.passes.nest import InPass
from battledeck.variants.passes.ruleset import Passes
from battledeck.variants.passes.state import Pass
from battledeck.variants.ruleset import VariantRuleset

State = InFleet[Battle] | InDuel[Duel] | InEffort[EffortDuel] | InPass[Pass]
Event = (
    InFleet[fleet_events.Event]
    | InDuel[duel_events.Event]
    | InEffort[effort_events.Event]
    | InPass[pass_events.Event]
)
Command = (
    InFleet[fleet_commands.Command]
    | InDuel[fleet_commands.Command]
    | InEffort[effort_commands.Command]
    | InPass[pass_commands.Command]
)

BOARD = Guest(Fleet(), InFleet)
DUELS = Guest(Duels(), InDuel), Guest(EffortDuels(), InEffort), Guest(Passes(), InPass)
_RULES = {guest.ruleset.name: guest.ruleset for guest in (BOARD, *DUELS)}


def rules_of(setup: Terms) -> Ruleset:
    return _RULES[setup.ruleset]


def driven_off(setup: Terms, ship: Ship) -> bool:
    """A variant has no jumping out, so a ship that leaves one has been beaten while still armed."""
    return ship.fate == "jumped" and isinstance(rules_of(setup), VariantRuleset)


def as_kind(setup: DuelSetup, kind: DuelKind) -> DuelSetup:
    """A duel of cards, to be fought by the same ships as another kind."""
    rules = _RULES[KINDS[kind].ruleset]
    return rules.adopt(setup) if isinstance(rules, VariantRuleset) else setup
