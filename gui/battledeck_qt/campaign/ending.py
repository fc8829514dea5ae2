"""The whole of a run: how it ended, each chapter's tale, and who came home."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from battledeck.campaign.state import CampaignView, Entry, Topic
from battledeck.campaign.wording import scars, sequel, trade
from battledeck.core.words import count
from battledeck_qt.campaign.parts import caption, line, news_lines
from battledeck_qt.campaign.route import Route, emblem
from battledeck_qt.look import widgets
from battledeck_qt.look.actions import action
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.sheets.ship import silhouette
from battledeck_qt.shell.mode import Screen
from battledeck_qt.shell.reel import Reel

_ROUTE_HEIGHT = 116


def ending(view: CampaignView) -> QWidget:
    past = view.progress.standing
    over = len(past) == len(view.setup.chapters)
    story = [label(sequel(view.setup, past[-1]), wrap=True)] if over else []
    boxes = (
        _box("Chapters", [_chapter(view, entry) for entry in past], "None was fought."),
        _box("Came home", _survivors(view), "Nobody."),
        _box("Lost on the way", _told(view, "lost", "killed"), "Nobody at all."),
        _box("Prizes", _told(view, "prize"), "None."),
    )
    summary = widgets.frame(row(*story, label(_tally(view), "muted"), margin=12, gap=32), "box")
    layout = column(_route(view), summary, row(*boxes, gap=10), gap=10)
    layout.setStretch(2, 1)
    page = widgets.frame(layout)
    page.setAccessibleName("Ending")
    return page


def _route(view: CampaignView) -> Route:
    route = Route(view)
    widgets.fit_text(route, height=_ROUTE_HEIGHT)
    return route


def _tally(view: CampaignView) -> str:
    progress, past = view.progress, view.progress.standing
    again = len(progress.log) - len(past)
    return (
        f"{sum(entry.won for entry in past)} of {count(len(view.setup.chapters), 'chapter')} won, "
        f"in {count(sum(entry.rounds for entry in past), 'round')}\n"
        f"{again or 'None'} fought again, and {progress.company.supply} supply left"
    )


def _box(title: str, lines: list[QWidget], nothing: str) -> QWidget:
    listed = column(caption(title), *(lines or [label(nothing, "muted")]), None, margin=12, gap=6)
    return widgets.frame(column(widgets.scrolling(widgets.frame(listed)), margin=1), "box")


def _chapter(view: CampaignView, entry: Entry, *after: widgets.Part) -> QWidget:
    chapter = view.setup.chapters[entry.chapter]
    note = f"{'Won' if entry.won else 'Lost'} in {count(entry.rounds, 'round')}."
    note = f"{note} {sequel(view.setup, entry)}" if after else note
    title = f"{entry.chapter + 1}. {chapter.name}"
    return line(emblem(chapter), "good" if entry.won else "warning", title, note, *after)


def _survivors(view: CampaignView) -> list[QWidget]:
    company = view.progress.company
    ships = [vessel.ship for vessel in company.vessels]
    return [
        *(line(silhouette(s), "side0", s.name, (scars(s) or ["Unmarked"])[0]) for s in ships),
        *(
            line(each.field, "officer", each.name, trade(each) + ", wounded" * each.wounded)
            for each in company.officers
        ),
    ]


def _told(view: CampaignView, *topics: Topic) -> list[QWidget]:
    past = view.progress.standing
    return news_lines([news for entry in past for news in entry.news if news.topic in topics])


class LogScreen(Screen):
    """A campaign's replay: every try at a chapter, each of which can be watched again."""

    layout_name = "log"

    def __init__(self, reel: Reel) -> None:
        super().__init__()
        reel.setParent(self)
        view: CampaignView = reel.onlooker.view
        lines = [
            _chapter(view, entry, _watch(view, entry, partial(reel.battle_wanted.emit, number)))
            for number, entry in enumerate(view.progress.log)
        ]
        log = _box("The story so far", lines, "Nothing has been fought yet.")
        self.setCentralWidget(widgets.frame(column(_route(view), row(log, margin=10), gap=0)))
        close = button("Close", self.closed.emit, "back")
        self.addAction(action(self, "Close", self.closed.emit, "back"))
        self.bar = widgets.frame(row(label("Replay", "heading"), None, close, 8))
        self.setFocusProxy(close)


def _watch(view: CampaignView, entry: Entry, go: Callable[[], object]) -> QWidget:
    name, watch = view.setup.chapters[entry.chapter].name, button("Watch", go, "replay")
    watch.setAccessibleName(f"Watch {name}")
    watch.setToolTip(widgets.tip(f"Opens the replay of {name}."))
    return watch
