"""Digs and the scenes of crimes, in the selected star's panel."""

from collections.abc import Iterator

from battledeck.voyage.adventures import opens
from battledeck.voyage.counsel.intrigue import uses
from battledeck.voyage.counsel.prospects import charts
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.map import pieces
from battledeck_qt.voyage.map.layer import Row, Signpost


def rows(helm: Helm, star: int) -> Iterator[Row]:
    view, seen = helm.view, helm.forecast
    for mark in charts.marks_of(view).get(star, ()):
        if mark.kind not in ("dig", "crime") or not (secret := view.world.secret(mark.secret)):
            continue
        badge = pieces.badge_of(mark)
        if opens(secret, view.seat):
            yield Signpost(
                badge._replace(title=f"Cover up your {secret.crime}"), "Adventure", secret.id
            )
        elif mark.kind == "dig" and seen and star in (seen.captain.star, view.captain.star):
            yield uses.digging(view, helm.orders, secret)
        else:
            yield Signpost(badge, "Secrets", secret.id)
