"""The raiders that are at the selected star, or will be."""

from collections.abc import Iterator

from battledeck.voyage.counsel.invasions import march, threat
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.invasions.layer import badge_of
from battledeck_qt.voyage.map.layer import Row, Signpost

_MOST = 3


def rows(helm: Helm, star: int) -> Iterator[Row]:
    view = helm.view
    for number, halt in march.due_at(view, star)[:_MOST]:
        foe = next(each for each in threat.foes(view) if each.raider.number == number)
        when = "is here" if halt.first == view.world.turn else f"comes on turn {halt.first}"
        badge = badge_of(view, foe, halt)._replace(title=f"{foe.name} {when}")
        yield Signpost(badge, "Invasion", number)
