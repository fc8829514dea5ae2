"""What the last chapter changed, and what the next one asks."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from battledeck.campaign.commands import Retire, Retry
from battledeck.campaign.outlook import cautions, foresight, setback, task
from battledeck.campaign.sortie import obstacle, stranded
from battledeck.campaign.state import ENEMY, CampaignView, Chapter
from battledeck.campaign.wording import chapter_kind, sequel, spare_name
from battledeck_qt.campaign.parts import caption, grid, line, news_lines
from battledeck_qt.look import widgets
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.shell.mode import Item, Mode
from battledeck_qt.shell.session import Session

_MAP_HEIGHT = 190
_HOW = (
    (
        "pack",
        "Supply is scarce",
        "Each chapter pays some. Repairs, healing and hiring all take it.",
    ),
    ("hull", "Damage stays", "Marked boxes, burnouts and broken modules come back with a ship."),
    ("capture", "Prizes are yours", "A captured module goes to the hold, to be fitted or sold."),
    ("officer", "Officers learn", "They gain skill in each chapter, if they live through it."),
    ("undo", "Defeat is not the end", "Fight a lost chapter again, or go on the worse for it."),
    ("suggest", "If in doubt", "Suggest spends your supply as the computer would. Undo is free."),
)


def last_chapter(session: Session) -> list[widgets.Part]:
    view: CampaignView = session.view
    setup, past = view.setup, view.progress.standing
    if not past:
        how = [line(icon, "accent", title, note) for icon, title, note in _HOW]
        story = label(setup.briefing, wrap=True)
        return [label(setup.sides[0], "title"), story, 8, caption("How it goes"), grid(how, 2)]
    entry, trouble = past[-1], setback(view)
    verdict = f"{setup.chapters[entry.chapter].name}: {'won' if entry.won else 'lost'}"
    return [
        label(verdict, "title", wrap=True),
        label(sequel(setup, entry), wrap=True),
        *([_choice(session, trouble)] if trouble and not view.status.outcome else []),
        8,
        caption("What it changed"),
        grid(news_lines(entry.news), 2),
    ]


def _choice(session: Session, words: str) -> QWidget:
    """The ways on from a setback."""
    view: CampaignView = session.view
    ways, note = [], ""
    if view.progress.before:
        ways.append(button("Fight it again", partial(session.submit, Retry()), "undo"))
        note = "Or go back to the dock before it, with your losses undone and its supply unspent."
    if stranded(view):
        ways.append(button("Accept the ending", partial(session.submit, Retire()), "flag"))
    for way in ways:
        way.setEnabled(session.to_act)
    return widgets.frame(row(line("warning", "warning", words, note, *ways), margin=10), "chosen")


def briefing(
    view: CampaignView, chapter: Chapter, guests: Mapping[str, Mode]
) -> list[widgets.Part]:
    ahead = foresight(view, chapter)
    mode, brief = guests[ahead.ruleset], guests[ahead.ruleset].brief(ahead)
    chart = widgets.Drawing(lambda painter, rect: mode.paint_map(painter, rect, ahead))
    chart.setFixedHeight(_MAP_HEIGHT)
    chart.setAccessibleName(f"Map of {chapter.name}")
    enemies = row(*map(_piece, brief.pieces[ENEMY]), None, gap=2)
    ours, theirs = (strength.partition(",")[0] for strength in brief.strengths)
    odds = f"{theirs}, to your {ours}"
    warnings = [obstacle(view)] if obstacle(view) else cautions(view, chapter)
    return [
        column(
            caption(f"Next: a {chapter_kind(chapter)}"),
            label(chapter.name, "heading", wrap=True),
            gap=0,
        ),
        label(brief.story, wrap=True),
        *(label(words, "warning", wrap=True) for words in warnings),
        chart,
        line("flag", "accent", *task(ahead)),
        row(column(label(ahead.status.seats[ENEMY]), label(odds, "small"), gap=0), None, enemies),
        *_rewards(view, chapter),
    ]


def _piece(item: Item) -> QWidget:
    picture = widgets.Drawing(item.draw, (26, 26))
    picture.setAccessibleName(item.name)
    picture.setToolTip(widgets.tip(item.help, item.name))
    return picture


def _rewards(view: CampaignView, chapter: Chapter) -> list[QWidget]:
    setup, locks = view.setup, chapter.field.inner.locks
    won = [f"{chapter.reward} supply"] * bool(chapter.reward)
    won += [spare_name(setup, prize.module) for prize in chapter.prizes if prize.lock is None]
    extras = [
        f"Hack {locks[prize.lock].name} for a {spare_name(setup, prize.module)}."
        for prize in chapter.prizes
        if prize.lock is not None
    ]
    if chapter is setup.chapters[-1]:
        return [line("trophy", "accent", "Win this, and the campaign is won.", "")]
    title = f"A win brings {' and '.join(won)}." if won else "A win brings no pay."
    if chapter.consolation:
        extras.append(f"A loss brings {chapter.consolation} supply, unless you concede.")
    note = " ".join(extras)
    return [line("pack", "accent", title, note)]
