"""A career played back a turn at a time on its own pages. Its report leads to each battle."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QWidget

from battledeck.voyage.events import Brawled, Fought, TurnBegan
from battledeck_qt.look import preferences, widgets
from battledeck_qt.look.actions import keyed, tool
from battledeck_qt.look.slider import Slider
from battledeck_qt.look.widgets import label, row
from battledeck_qt.shell.reel import Reel
from battledeck_qt.voyage.panels import Panels

_TURN_MS = 2200
_HINT = "Drag the bar, or play it through. Each fight in the report can be watched."


class ReplayScreen(Panels):
    """Its place is the number of turns that have been played, from none to all."""

    layout_name = "voyage-replay"

    def __init__(self, reel: Reel) -> None:
        own = reel.seat >= 0 and reel.seat in reel.viewpoints
        start = reel.seat if own else next(iter(reel.viewpoints)), (reel.first_round or 1) - 1
        mark: tuple[int, int] = reel.bookmark if isinstance(reel.bookmark, tuple) else start
        self._seat, place = mark
        self._eyes = reel.session_of(self._seat)
        super().__init__(self._eyes)
        self._reel, self.place = reel, 0
        reel.setParent(self)
        begun = self._eyes.chronicle.events(TurnBegan, rounds=1)
        self.last = begun[-1].round if begun else 0
        self._clock = QTimer(self)
        self._clock.timeout.connect(partial(self._step, 1))
        self.helm.session.battle_wanted.connect(self._watch_battle)
        self._lay_out_bar()
        self.middle.addWidget(self._transport())
        self.seek(place)
        if reel.first_round:
            self._toggle()
        self.say(_HINT, "muted")

    def _lay_out_bar(self) -> None:
        seats, names = list(self._reel.viewpoints), self._reel.viewpoints.values()
        self.viewpoint = widgets.chooser(
            "Viewpoint",
            [widgets.elided(name, 190) for name in names],
            seats.index(self._seat),
            lambda index: self._look(seats[index]),
        )
        self.viewpoint.setEnabled(len(seats) > 1)
        self.viewpoint.setToolTip("Others open once the career is over." * (len(seats) == 1))
        help = "Start a new career from here"
        self._branch = keyed(self, "Branch", help, self._ask_to_branch, "branch", icon="branch")
        close = keyed(self, "Close", "Close the replay", self.closed.emit, "back", icon="back")
        self.menus["View"] = [self._branch, close, None, *self.menus["View"]]
        ways = (tool(each, "worded") for each in (self._branch, close))
        parts = 6, self.viewpoint, None, self.tabs, None, *ways
        self.bar = widgets.frame(row(*parts, margin=3, gap=4))

    def _transport(self) -> QWidget:
        self._play = keyed(self, "Play", "Pause or go on", self._toggle, "pause", icon="play")
        self._speed = keyed(self, "Change speed", "Change the speed", self._next_speed, "speed")
        back, on, earlier, later = (
            keyed(self, words, "", partial(move, way), command, icon=icon)
            for words, move, way, command, icon in (
                ("Previous turn", self._nudge, -1, "step-back", "step-back"),
                ("Next turn", self._nudge, 1, "step-on", "step-forward"),
                ("Previous fight", self._find_fight, -1, "earlier-fight", "chevron-left"),
                ("Next fight", self._find_fight, 1, "later-fight", "chevron-right"),
            )
        )
        self.menus["View"] = [
            self._play,
            self._speed,
            back,
            on,
            earlier,
            later,
            *self.menus["View"],
        ]
        self.slider = Slider("Turn")
        self.slider.setRange(0, self.last)
        self.slider.valueChanged.connect(self.seek)
        self._sign = label(look="heading")
        widgets.fit_text(self._sign, 176)
        self._follow_speed()
        preferences.news.changed.connect(self._follow_speed)
        buttons = row(*map(tool, (back, self._play, on, self._speed)), gap=3)
        fights = row(tool(earlier), label("Fights", "muted"), tool(later), gap=3)
        return widgets.frame(row(4, buttons, self.slider, self._sign, fights, 4, margin=3))

    def seek(self, place: int) -> None:
        self.place = max(0, min(self.last, place))
        past = self.helm.past = self._eyes.chronicle
        # The last place takes in a retirement too, which comes in a turn that was never played.
        past.until = self._reel.step_of(self.place + 1 + (self.place == self.last))
        self.helm.show(self._eyes.view_at(past.until))
        with QSignalBlocker(self.slider):
            self.slider.setValue(self.place)
        sign = f"After turn {self.place} of {self.last}" if self.place else "Before turn 1"
        self._sign.setText(sign)
        self._branch.setText(f"Branch from turn {self._turn}")

    @property
    def _turn(self) -> int:
        """The one that a branch would begin with."""
        return min(self.place + 1, self._eyes.view.world.turn)

    def _step(self, way: int) -> None:
        opening, start = self.helm.view, self.place
        self.seek(start + way)
        if self.place > start:
            self.stage.play(opening, self.helm.past.rounds(self.place, self.place))
        if self.place == self.last:
            self._run(False)

    def _nudge(self, way: int) -> None:
        self._run(False)
        self._step(way)

    def _find_fight(self, way: int) -> None:
        """One that this captain was in. For anyone else, any."""
        past, seat = self._reel.onlooker.chronicle, self._seat
        turns = [
            turn
            for turn, fight in past.events(Fought, Brawled)
            if seat < 0
            or seat in (fight.clash.seats if isinstance(fight, Fought) else [fight.seat])
        ]
        self._run(False)
        if (found := next((t for t in turns[::way] if (t - self.place) * way > 0), None)) is None:
            self.say(f"There was no {'later' if way > 0 else 'earlier'} fight.", "muted")
        else:
            self.seek(found)
            self.say(_HINT, "muted")

    def _toggle(self) -> None:
        self._run(playing := not self._clock.isActive())
        if playing:
            self.seek(0 if self.place == self.last else self.place)
            self._step(1)

    def _run(self, playing: bool) -> None:
        (self._clock.start if playing else self._clock.stop)()
        self._play.setText(words := "Pause" if playing else "Play")
        widgets.set_icon(self._play, words.lower())

    def _next_speed(self) -> None:
        preferences.change(speed=preferences.speed_after(preferences.current().speed))

    def _follow_speed(self) -> None:
        speed = preferences.current().speed
        self._clock.setInterval(round(_TURN_MS / speed))
        self._speed.setIconText(preferences.SPEEDS[speed])

    def _look(self, seat: int) -> None:
        self._seat, self._eyes = seat, self._reel.session_of(seat)
        self.seek(self.place)
        if captain := self.helm.captain:
            self.helm.select(captain.star)
            self.stage.attend(captain.star)

    def _ask_to_branch(self) -> None:
        self._run(False)
        self._reel.branch_wanted.emit(self._turn)

    def _watch_battle(self, number: int) -> None:
        self._reel.bookmark = self._seat, self.place
        self._reel.battle_wanted.emit(number)

    def retire(self) -> None:
        self._clock.stop()
