"""What a player may ask at the dock. Ships, officers and modules go by their place in the view."""

from typing import Literal

from battledeck.core.nesting import Tagged

System = Literal["shields", "thrust", "ecm", "deflector", "guns"]


class Patch(Tagged, frozen=True, tag="patch"):
    """Clears so many marked boxes of hull and armour."""

    ship: int
    boxes: int


class Mend(Tagged, frozen=True, tag="mend"):
    """Clears a ship's burnouts or its weapon penalty, or puts a track back to its first step."""

    ship: int
    system: System


class Rebuild(Tagged, frozen=True, tag="rebuild"):
    """Makes good a module that is broken, damaged or destroyed."""

    ship: int
    module: int


class Strip(Tagged, frozen=True, tag="strip"):
    """Moves a module to the hold. One that is not in working order is scrapped."""

    ship: int
    module: int


class Fit(Tagged, frozen=True, tag="fit"):
    ship: int
    spare: int


class Sell(Tagged, frozen=True, tag="sell"):
    spare: int


class Post(Tagged, frozen=True, tag="post"):
    """To a ship, or ashore. Whoever held that post takes the officer's old one."""

    officer: int
    ship: int | None


class Assign(Tagged, frozen=True, tag="assign"):
    """To the boarding party, or out of it."""

    officer: int
    boards: bool


class Heal(Tagged, frozen=True, tag="heal"):
    officer: int


class Hire(Tagged, frozen=True, tag="hire"):
    offer: int


class Launch(Tagged, frozen=True, tag="launch"):
    """Begins the next chapter."""


class Retry(Tagged, frozen=True, tag="retry"):
    """Goes back to the dock before the chapter just lost, with its supply still unspent."""


class Retire(Tagged, frozen=True, tag="retire"):
    """Gives the campaign up."""


Work = Patch | Mend | Rebuild | Strip | Fit | Sell | Post | Assign | Heal | Hire
Command = Work | Launch | Retry | Retire
