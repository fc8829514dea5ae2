"""Business, tried out before it is given."""

from collections.abc import Sequence

from battledeck.core.errors import Refused
from battledeck.core.words import capital
from battledeck.voyage.business import Business
from battledeck.voyage.check import check_orders, well_formed
from battledeck.voyage.commands import Commit
from battledeck.voyage.events import Thwarted
from battledeck.voyage.forecast import Forecast, forecast
from battledeck.voyage.state import CareerView


def obstacles(seen: Forecast) -> dict[Business, str]:
    """Why each order would be thwarted, if every other captain held still."""
    return {each.business: each.reason for each in seen.events if isinstance(each, Thwarted)}


def vet(view: CareerView, orders: Commit, added: Sequence[Business]) -> None:
    """Raises `Refused` if any that has just been added to some orders could not be done."""
    well_formed(orders)
    check_orders(view, view.captain, orders)
    found = obstacles(forecast(view, orders))
    for order in (each for each in added if each in found):
        raise Refused(f"{capital(found[order])}.")
