"""The pods, from the nearest: what each asks and what it offers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt

from battledeck.voyage.counsel.peoples import pods, visits
from battledeck.voyage.counsel.peoples.visits import Outlook
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.peoples import calls
from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.state import CareerView
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import small, start_of
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces.emblems import paint_emblem
from battledeck_qt.voyage.pieces.ledger import Ledger, plate
from battledeck_qt.voyage.pieces.portraits import TONES

_COLUMNS = {
    "Pods": (0, 0.35, "From the nearest, with the star that each is at."),
    "Stays": (0.36, 0.44, "The turns until it moves on, counting this one."),
    "A favour earns": (0.46, 0.7, "The influence, and its chance if the ship has all its cards."),
    "Offers": (0.71, 1, "Its boon, and the price in influence. It is bright if you can pay."),
}
"""Where each begins and ends, as shares of the width, and what it shows."""
_LEAST_WIDTH, _HEADINGS, _SCROLL_BAR = 460, 16, 8
_HURRIED = 2
"""Turns."""


def _cells(line: QRectF) -> list[QRectF]:
    width = line.width()
    return [line.adjusted(width * a, 0, -width * (1 - b), 0) for a, b, _ in _COLUMNS.values()]


def spot_name(helm: Helm, pod: Pod) -> str:
    return f"{pods.pod_name(helm.view, pod)} at {star_name(helm.view, pod.star)}"


def draw_pod(
    sheet: Ledger,
    page: Page,
    line: QRectF,
    pod: Pod,
    choose: Callable[[int], object],
    *,
    chosen: bool,
) -> None:
    """The plate of its line, which chooses it."""
    rect, name = plate(page, line, chosen=chosen), spot_name(sheet.helm, pod)
    spot = Spot(rect, name, partial(choose, pod.id), "Click to see it.")
    sheet.touch(page, spot, pods.pod_words(sheet.helm.view, pod))


def draw_whereabouts(page: Page, view: CareerView, pod: Pod, where: QRectF, stay: QRectF) -> None:
    """Its emblem, its star and how far that is; and the turns that it stays there."""
    painter, away, left = page.painter, pods.distance_words(view, pod), pods.turns_left(view, pod)
    paint_emblem(painter, paint.square(start_of(where, 10), 10), pods.culture_of(view, pod))
    small(painter, where.adjusted(25, 0, -48, 0), star_name(view, pod.star), "text")
    tone = "accent" if away == "here" else "muted"
    small(painter, where.adjusted(0, 0, -4, 0), away, tone, paint.RIGHT)
    draw_cell(page, stay, "clock", "muted", str(left), "warning" if left <= _HURRIED else "text")


class Headings(Ledger):
    """They stay put while the pods scroll."""

    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "The pods' headings", "Pods", _LEAST_WIDTH)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight(_HEADINGS)

    def draw(self, page: Page) -> None:
        cells = _cells(page.take(_HEADINGS).adjusted(0, 0, -_SCROLL_BAR, 0))
        for cell, (name, (*_, help)) in zip(cells, _COLUMNS.items(), strict=True):
            small(page.painter, cell.adjusted(0, 0, 9, 0), name.upper(), bold=True)
            self.explain(page, cell, name, help)


class Sightings(Ledger):
    def __init__(self, helm: Helm, choose: Callable[[int], None]) -> None:
        super().__init__(helm, "Pods", "Pods", _LEAST_WIDTH)
        self._choose, self._chosen = choose, -1
        self._pods: list[tuple[Pod, Outlook]] = []
        self._listed: object = None

    def show_chosen(self, pod: Pod | None) -> None:
        view, self._chosen = self.helm.view, pod.id if pod else -1
        if view is not self._listed:
            self._listed = view
            self._pods = [(each, visits.outlook(view, each)) for each in pods.nearest(view)]
        self.follow(view, self._chosen)

    def draw(self, page: Page) -> None:
        for pod, outlook in self._pods:
            self._draw_pod(page, page.take(22, 2), pod, outlook)
        if not self._pods:
            page.prose("There is no pod to call on.")

    def _draw_pod(self, page: Page, line: QRectF, pod: Pod, outlook: Outlook) -> None:
        view, painter, (where, stay, favour, boon) = self.helm.view, page.painter, _cells(line)
        draw_pod(self, page, line, pod, self._choose, chosen=pod.id == self._chosen)
        draw_whereabouts(page, view, pod, where, stay)
        if pods.is_temple(view, pod):
            art.draw_icon(
                painter, "temple", start_of(where, where.width() - 43), 11, theme.colour("muted")
            )
        speciality = pods.wish_of(view, pod).speciality
        ink = "text" if outlook.able else "faint"
        draw_cell(page, favour, speciality, TONES[speciality], outlook.favour, ink)
        ink, price = "good" if outlook.affordable else "muted", calls.price_of(view.setup, pod)
        name = boon.adjusted(0, 0, -18, 0)
        draw_cell(page, name, pods.boon_icon(view, pod), ink, pods.boon_name(view, pod), ink)
        small(painter, boon, str(price), ink, paint.RIGHT, bold=outlook.affordable)


def draw_cell(page: Page, cell: QRectF, icon: str, tint: str, words: str, ink: str) -> None:
    art.draw_icon(page.painter, icon, start_of(cell, 7), 13, theme.colour(tint))
    small(page.painter, cell.adjusted(18, 0, 0, 0), words, ink)
