"""What the rest of the bridge asks of peoples."""

from collections.abc import Iterator

from battledeck.voyage.business import Business
from battledeck.voyage.commands import Commit
from battledeck.voyage.counsel.telling.lines import Line, Tellers
from battledeck.voyage.state import CareerView

INTRODUCTION = ""
TELLERS: Tellers = {}


def order_words(view: CareerView, order: Business) -> str:
    return type(order).__name__


def waiting(view: CareerView, orders: Commit) -> str:
    return ""


def alerts(view: CareerView) -> Iterator[Line]:
    yield from ()
