"""The adventures that can be had, the plan for one of them, and how the last one went."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QHideEvent, QPainter
from PySide6.QtWidgets import QWidget

from battledeck.voyage.commands import Errand
from battledeck.voyage.counsel.ashore import briefing, outings, spreads
from battledeck.voyage.counsel.ashore.briefing import Advice
from battledeck.voyage.counsel.ashore.outings import Outing
from battledeck.voyage.counsel.ashore.spreads import Memory, Spread
from battledeck.voyage.counsel.fights.sparring import Odds
from battledeck.voyage.counsel.wording import star_name
from battledeck_qt.look import art, theme, widgets
from battledeck_qt.look.widgets import button, column, label, row
from battledeck_qt.sheets.sheet import Sheet
from battledeck_qt.voyage.adventure import party
from battledeck_qt.voyage.adventure.cards import TOPIC
from battledeck_qt.voyage.adventure.planner import Planner
from battledeck_qt.voyage.adventure.reckoning import paint_reckoning
from battledeck_qt.voyage.adventure.row import Row
from battledeck_qt.voyage.adventure.shelf import Shelf, Title
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces.bouts import Bouts

TRIALS = 30
_RECKONING_WIDTH, _SUMS_HEIGHT, _ADVICE_HEIGHT = 400, 112, 26


def _paint_signpost(painter: QPainter, rect: QRectF) -> None:
    art.draw_icon(painter, "signpost", rect.center(), rect.height(), theme.colour("faint"))


class AdventurePage(QWidget):
    def __init__(self, helm: Helm) -> None:
        super().__init__()
        self._helm, self.planner = helm, Planner(helm)
        self._skirmishes = Bouts(self, TRIALS)
        self._skirmishes.changed.connect(self._show_odds)
        self.setAccessibleName("Adventure")
        self.setProperty("topic", TOPIC)
        self.shelf, self.row, self.party = Shelf(), Row(), party.Party()
        self.reckoning = Sheet(_RECKONING_WIDTH)
        self.reckoning.setAccessibleName("What it costs, risks and wins")
        self._table, self._blank = self._lay_table(), self._lay_blank()
        self.setLayout(column(self._table, self._blank))
        self.setFocusProxy(self.row)
        self.shelf.picked.connect(self._pick)
        self.row.turned.connect(partial(self._do, self.planner.turn))
        self.party.picked.connect(partial(self._do, self.planner.appoint))
        helm.take_hints(self.shelf, self.row, self.party)

    def _lay_table(self) -> QWidget:
        do, planner = self._do, self.planner
        self._suggest = button("Suggest a plan", partial(do, planner.suggest), "suggest")
        self._suggest.setToolTip("The plan that is worth most, counting age and harm as costs")
        self._send = button("Send ashore", partial(do, planner.send), "venture", "primary")
        self._send.setToolTip("Put a Venture card in the deck, with this plan")
        self._recall = button("Stay aboard", partial(do, planner.recall), "cancel")
        self._recall.setToolTip("Take the Venture card out of the deck")
        self._travel = button("Travel there", partial(do, self._set_out), "jump", "primary")
        self._travel.setToolTip("Replace the deck with an errand to that star")
        self._locate = button("Show on the map", self._show_star, "compass")
        self._advice = label(look="small", wrap=True)
        self._advice.setToolTip(widgets.tip(briefing.WORTH_HELP))
        widgets.fit_text(self.party, party.WIDTH)
        self._advice.setMinimumHeight(_ADVICE_HEIGHT)
        deeds = self._suggest, self._locate, self._send, self._recall, self._travel
        sums = row(self.party, self.reckoning, column(*deeds, None, gap=4), 10, gap=0)
        sums.setStretch(1, 1)
        sums.addStrut(_SUMS_HEIGHT)  # So that the cards keep still as the plan changes.
        table = column(self.shelf, self.row, 4, sums, row(10, self._advice, 10, gap=0), gap=0)
        table.setStretch(1, 1)
        return widgets.scrolling(widgets.frame(table))

    def _lay_blank(self) -> QWidget:
        self._none, self._how = label(look="heading"), label(look="muted", wrap=True)
        for each in (self._none, self._how):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        widgets.fit_text(self._how, 440)
        parts = widgets.Drawing(_paint_signpost, (88, 88)), self._none, self._how
        return widgets.frame(column(None, *(row(None, each, None) for each in parts), None))

    def attend(self, secret: int) -> None:
        for entry in self.planner.entries:
            if isinstance(entry, Outing) and entry.secret == secret:
                self.planner.pick(entry)
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        """So that it opens next on the adventure of whatever star is then selected."""
        super().hideEvent(event)
        self.planner.forget_pick()
        self._skirmishes.stop()

    def refresh(self) -> None:
        helm, entries, shown = self._helm, self.planner.entries, self.planner.shown
        self._table.setVisible(shown is not None)
        self._blank.setVisible(shown is None)
        if shown is None:
            watching = "Each captain's adventures are their own affair."
            self._none.setText("You know of no adventure" if helm.captain else "Adventures")
            self._how.setText(briefing.how_to_find(helm.view) if helm.captain else watching)
            return
        self.shelf.stock([self._title(entry) for entry in entries], entries.index(shown))
        if isinstance(shown, Memory):
            self._show_memory(shown)
        else:
            self._show_outing(shown)

    @property
    def _odds(self) -> dict[str, Odds]:
        """By episode, once there are trials enough to go by."""
        return {id: odds for id, odds in self._skirmishes.odds.items() if 3 * odds.trials >= TRIALS}

    def _show_odds(self) -> None:
        if self._odds:
            self.refresh()

    def _title(self, entry: Outing | Memory) -> Title:
        view = self._helm.view
        adventure = outings.adventure_of(view, entry.site)
        if isinstance(entry, Memory):
            icon, where = "replay", f"As it went, on turn {entry.turn}"
        elif self.planner.place_of(entry) is not None:
            icon, where = "commit", "In this turn's deck"
        else:
            secret = view.world.secret(entry.secret)
            icon = "venture" if not secret else "evidence" if secret.crime else "key"
            where = briefing.whereabouts(view, entry)
        return Title(adventure.name, icon, where, adventure.text)

    def _show_memory(self, memory: Memory) -> None:
        officer = memory.spread.officer
        place = star_name(self._helm.view, memory.star)
        self.party.muster([officer], officer, f"Went ashore at {place}.")
        self._show_spread(memory.spread, past=True)
        self._advise([] if self.planner.entries[1:] else [Advice(self._more())])
        self._offer(self._locate)

    def _more(self) -> str:
        return f"You know of no other adventure. {briefing.how_to_find(self._helm.view)}"

    def _show_outing(self, outing: Outing) -> None:
        helm, planner, view = self._helm, self.planner, self._helm.view
        officer, way = planner.officer_for(outing), planner.way_through(outing)
        place, seen = planner.place_of(outing), helm.forecast
        self.party.muster(view.captain.officers, officer, briefing.absence(view.captain, officer))
        if helm.live:
            self._skirmishes.weigh(view, outings.skirmishes(view, officer, outing.site))
        else:
            self._skirmishes.stop()
        self._show_spread(spreads.planned(view, officer, way, self._odds), past=False)
        timing = briefing.on_timing(view, outing, seen, place) if seen else None
        self._advise([each for each in (timing, briefing.on_plan(way, self._odds)) if each])
        if place is not None:
            self._offer(self._suggest, self._recall)
        elif outing.star in (outings.stars_along(seen) if seen else [view.captain.star]):
            self._offer(self._suggest, self._send)
        else:
            self._offer(self._suggest, self._locate, self._travel)

    def _show_spread(self, spread: Spread, *, past: bool) -> None:
        self.row.lay(spread.cards, open=not past)
        words = "; ".join(f"{term.sort}: {term.words}" for term in spread.terms)
        self.reckoning.show_page(words, partial(paint_reckoning, terms=spread.terms, past=past))

    def _advise(self, advice: list[Advice]) -> None:
        self._advice.setText(" ".join(each.words for each in advice))
        widgets.set_look(self._advice, "alarm" if any(each.grave for each in advice) else "small")

    def _offer(self, *buttons: QWidget) -> None:
        for each in (self._suggest, self._locate, self._send, self._recall, self._travel):
            each.setVisible(each in buttons)
        for each in (self._send, self._recall, self._travel):
            each.setEnabled(self._helm.live)

    def _pick(self, place: int) -> None:
        self.planner.pick(self.planner.entries[place])
        self.refresh()

    def _do(self, deed: Callable[..., None], *details: Any) -> None:
        """To the adventure on show, which then stays on show."""
        if isinstance(outing := self.planner.shown, Outing):
            self.planner.pick(outing)
            deed(outing, *details)
            self.refresh()

    def _set_out(self, outing: Outing) -> None:
        name = f"travel to {star_name(self._helm.view, outing.star)}"
        self._helm.send(name, Errand("travel", outing.star))

    def _show_star(self) -> None:
        if shown := self.planner.shown:
            self._helm.reveal(shown.star)
