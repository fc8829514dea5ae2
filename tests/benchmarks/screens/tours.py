"""Ways round the window. Each yields a name wherever there is something to take a picture of."""

from PySide6.QtWidgets import QDialog, QLineEdit

import battledeck
from battledeck.conquest.control import strongholds
from battledeck.files.library import Library
from battledeck.files.places import home
from battledeck_qt.editor.tabs import Tabs
from battledeck_qt.look import preferences
from battledeck_qt.modes import EDITOR, MODES
from battledeck_qt.shell import jobs
from battledeck_qt.tiled.dialog import MapDialog
from battledeck_qt.tutorial import course
from tests.engine.campaign.builders import HOOK, errand, fought
from tests.engine.conquest.short_war import short_war
from tests.engine.conquest.staging import CATALOGUE, ship, staged, star
from tests.engine.files.tiled.maps import a_map, layer, write
from tests.engine.voyage import galaxy, plots
from tests.engine.voyage.reading import ambush, attack
from tests.gui.conquest.late_war import late_war
from tests.gui.conquest.touching import watch_out
from tests.gui.player import Player, for_two, settle
from tests.gui.voyage.sailing import match
from tests.gui.workers import Workers


class Tourist(Player):
    def __init__(self, room):
        jobs.ERRANDS.executor, jobs.BATCHES.executor = Workers(prompt=True), Workers()
        jobs._ERRAND_POLL_MS = 0
        super().__init__(self, room.toTuple())
        self.window.setFixedSize(room)

    def addWidget(self, *_, **__):
        """It is its own `qtbot`."""

    def dialogs(self):
        return [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]

    def front(self):
        settle()
        return [self.window, *self.dialogs()][-1]

    def close_dialogs(self):
        for dialog in self.dialogs():
            dialog.close()
        settle()

    def go(self, turn, *arguments):
        """To another page, whatever is unsaved on this one."""
        turn(*arguments)
        settle()
        if name := next((n for n in self.buttons() if n.startswith(("Don't", "Discard"))), None):
            self.press(name)

    def begin(self, scenario, seed=1):
        self.game = battledeck.new_game(scenario, seed=seed)
        self.go(self.window.play, self.game)

    def pause_at(self, *kinds):
        playback = self.screen.playback
        beats = [beat for kind in kinds for beat in playback._beats if beat.kind == kind]
        playback.seek(beats[0].start + 0.6 * beats[0].seconds if beats else 0)


def played(scenario, rounds, level="easy"):
    game, bot = battledeck.new_game(scenario, seed=1), battledeck.bot(level, seed=1)
    while not game.finished and game.status.round <= rounds:
        seat = game.to_act[0]
        game.submit(seat, *bot.choose(game.view(seat)))
    return game


def start(tourist):
    tourist.go(tourist.window.show_start)
    yield "start"
    for name in (name for listing in MODES.values() for name, _ in listing.makers):
        tourist.choose(name)
        yield f"make-{name.lower().replace(' ', '-')}"
    for scenario in ("three-crowns", "the-vault", "final-notice"):
        tourist.window.open(scenario)
        yield f"briefing-{scenario}"


def dialogs(tourist):
    tourist.choose("Preferences")
    yield "preferences"
    tourist.choose("Preferences")
    tourist.press("Shortcuts")
    yield "shortcuts"
    tourist.window.show_manual("Shields")
    yield "manual"
    tourist.window.show_manual("")
    settle()
    tourist.front().findChild(QLineEdit).setText("burnout")
    yield "manual-search"
    tourist.choose("About")
    yield "about"


def battle(tourist):
    tourist.go(tourist.window.play, played("three-crowns", 1))
    tourist.press("Suggest all")
    yield "battle"
    tourist.table.deck.go_to(len(tourist.table.deck.faces))
    tourist.choose("Condition")
    yield "condition"
    tourist.choose("Change the opponent")
    yield "opponents"
    tourist.press("Rehearse")
    for _ in range(2):
        jobs.BATCHES.executor.run_one()
    tourist.pause_at("volley", "move")
    yield "rehearsal"
    tourist.press("Back to my orders")
    tourist.press("Commit")
    tourist.pause_at("volley", "move")
    yield "round"
    tourist.choose("Open…")
    yield "saves"


def ending(tourist):
    tourist.go(tourist.window.play, played("first-blood", 99))
    tourist.window.sitting.show_result()
    yield "result"
    tourist.window.sitting.show_replay()
    tourist.pause_at("volley")
    yield "replay"
    tourist.press("Charts")
    yield "charts"
    tourist.go(tourist.window.play, for_two(battledeck.new_game("first-blood", seed=1)))
    yield "curtain"


def muster(tourist):
    tourist.go(tourist.choose, "Fleet builder")
    tourist.press(next(name for name in tourist.buttons() if name.startswith("Begin")))
    tourist.press("Suggest a fleet")
    yield "muster"


def duel(tourist):
    tourist.begin("affair-of-honour")
    tourist.press("Suggest all")
    yield "duel"
    tourist.press("Commit")
    tourist.pause_at("volley")
    yield "duel-volley"


def effort(tourist):
    tourist.begin("smugglers-moon")
    yield "effort-empty"
    tourist.press("Suggest")
    yield "effort"
    tourist.press("Commit")
    tourist.screen.playback.seek(0.7 * tourist.screen.playback.length)
    yield "effort-round"
    tourist.go(tourist.window.play, played("smugglers-moon", 2))
    tourist.window.sitting.show_result()
    yield "effort-result"


def passes(tourist):
    tourist.go(tourist.window.show_start)
    tourist.press("Duel")
    tourist.press("Kind of duel: Pass")
    yield "pass-challenge"
    tourist.begin("running-the-gauntlet")
    tourist.press("Suggest")
    yield "pass-approach"
    tourist.press("Commit")
    tourist.screen.playback.skip()
    tourist.press("Suggest")
    yield "pass-run"
    tourist.press("Commit")
    tourist.screen.playback.seek(0.9)
    yield "pass-salvos"
    tourist.go(tourist.window.play, played("running-the-gauntlet", 6))
    tourist.window.sitting.show_result()
    tourist.press("Report")
    yield "pass-report"


def skirmish(tourist):
    tourist.go(tourist.window.play, played("airlock", 1))
    while tourist.screen.playback.running:
        tourist.press("Skip")
    yield "skirmish"
    tourist.go(tourist.window.play, played("airlock", 99))
    tourist.window.sitting.show_result()
    tourist.press(tourist.window.sitting.currentWidget().review.parent().widget(1).accessibleName())
    yield "skirmish-result"


def _studio(tourist, ruleset, name):
    tourist.go(tourist.window.show_studio, MODES[ruleset].studio)
    yield name
    for page in list(tourist.window.studio.lab.pages)[1:]:
        tourist.press(page)
        yield f"{name}-{page.lower()}"


def shipyard(tourist):
    yield from _studio(tourist, "fleet", "shipyard")
    tourist.choose("Print")
    yield "print"


def barracks(tourist):
    yield next(_studio(tourist, "skirmish", "barracks"))


def stills(tourist):
    preferences.change(reduced_motion=True)
    tourist.go(tourist.window.play, played("first-blood", 1))
    tourist.press("Suggest all")
    tourist.press("Commit")
    for kind in ("move", "volley"):
        tourist.pause_at(kind)
        yield f"still-{kind}"
    yield from (f"still-{stop}" for stop in duel(tourist) if stop != "duel")
    preferences.change(reduced_motion=False)


def lessons(tourist):
    for lesson in course.lessons()[::2]:
        tourist.go(course.begin, tourist.window, lesson)
        yield f"lesson-{lesson.number}"
    tourist.go(tourist.window.open, "soft-spot")
    tourist.press(next(name for name in tourist.buttons() if name.startswith("Begin")))
    yield "puzzle"


def editor(tourist):
    tourist.go(tourist.window.show_studio, EDITOR)
    tourist.close_dialogs()
    studio = tourist.window.studio
    studio.open_document(Library().lookup("the-vault", "scenario"))
    for tabs in studio.findChildren(Tabs):
        for tab in tabs.buttons.values():
            tab.click()
            yield f"editor-{tab.accessibleName().lower()}"
    for item in ("New", "Resize", "Print"):
        menus = (does for items in studio.menus.values() for does in items if does)
        next(does for does in menus if does.text().startswith(item)).trigger()
        yield f"editor-{item.lower()}"
    drawing = a_map(layer("..??..** ..*!..~. ..#?..O. ........"))
    MapDialog(studio, write(home() / "reef.tmx", drawing)).open()
    yield "tiled"


def campaign(tourist):
    tourist.begin("final-notice")
    yield "campaign"
    tourist.go(tourist.window.play, fought(errand(), changes={HOOK: {"damage": 9, "penalty": 1}}))
    for page in ("Dispatches", "Fleet", "Officers"):
        tourist.press(page)
        yield f"campaign-{page.lower()}"


def _conquest_battle(tourist):
    fleets = [
        ship(hull, (3, 2 + seat), seat)
        for seat, colour in enumerate(("red", "blue"))
        for hull in CATALOGUE.colours[colour].designs[: 3 - seat]
    ]
    game = for_two(staged(star((3, 3), "major", 1), *fleets, catalogue=CATALOGUE))
    tourist.go(tourist.window.play, game)
    tourist.choose("Next idle fleet")
    tourist.click((3, 3))
    tourist.press("To battle")
    for _ in range(2):
        jobs.BATCHES.executor.run_one()
    yield "conquest-attack"
    for key, stop in (("O", "answer"), ("Ctrl+R", "report")):
        tourist.keys(key)
        watch_out(tourist)
        yield f"conquest-{stop}"


def conquest(tourist):
    tourist.go(tourist.window.play, played("the-narrows", 3))
    watch_out(tourist)
    yield "conquest"
    tourist.choose("Next idle fleet")
    tourist.press("Log")
    yield "conquest-fleet"
    for shape in ("square", "hex"):
        tourist.go(tourist.window.play, game := late_war(shape))
        tourist.click(strongholds(game.state, 0)[0].cell)
        yield f"conquest-{shape}"
    tourist.choose("Inspect the ship")
    yield "conquest-ship"
    for page in ("Cards", "Technology", "Worth"):
        tourist.press(page)
        yield f"conquest-{page.lower()}"
    yield from _conquest_battle(tourist)
    tourist.go(tourist.window.play, short_war())
    tourist.press("Result")
    yield "conquest-result"
    tourist.press("Replay")
    tourist.press("Next turn")
    yield "conquest-replay"


def _voyage_fight(tourist):
    game = match(state := ambush())
    tourist.go(tourist.window.play, game)
    tourist.screen.helm.amend("attack", deck=attack(state))
    tourist.press("Commit")
    yield "voyage-challenge"
    tourist.press("Duel")
    yield "voyage-duel"
    tourist.choose("Undo")
    tourist.press("Let the computer duel")
    yield "voyage-fought"


def _voyage_intrigue(tourist):
    state = plots.with_offer(plots.with_kind(galaxy.living(), "salvage", 1), 1, 45)
    state = plots.raided(plots.blackmailed(plots.with_kind(state, "archaeological")), weak=True)
    tourist.go(tourist.window.play, match(plots.with_kind(state, "doom")))
    for page in ("Secrets", "Invasion"):
        tourist.press(page)
        yield f"voyage-{page.lower()}"
    tourist.press("Pass")
    yield "voyage-raid"


def _voyage_senate(tourist):
    tourist.go(tourist.window.play, played("interesting-times", 45))
    for tab in ("chamber", "proposal", "offices", "loyalty"):
        tourist.screen.turn_to("Senate", tab)
        yield f"voyage-senate-{tab}"


def voyage(tourist):
    tourist.go(tourist.window.play, battledeck.new_game("maiden-voyage", seed=1))
    yield "voyage-first"
    tourist.go(tourist.window.play, game := played("the-long-haul", 25))
    for page in ("Map", "Market", "Ship", "Crew", "Adventure", "Captains"):
        tourist.press(page)
        yield f"voyage-{page.lower()}"
    for name, stop in (("Change the opponent", "opponents"), ("Retire", "retire")):
        tourist.choose(name)
        yield f"voyage-{stop}"
    tourist.go(tourist.window.play, game)
    tourist.choose("Retire")
    tourist.press("Retire")
    yield "voyage-result"
    tourist.press("Replay")
    tourist.screen.slider.setValue(20)
    yield "voyage-replay"
    tourist.go(tourist.window.play, played("interesting-times", 8))
    for page in ("Peoples", "Religion", "Gates"):
        tourist.press(page)
        yield f"voyage-{page.lower()}"
    yield from _voyage_fight(tourist)
    yield from _voyage_senate(tourist)
    yield from _voyage_intrigue(tourist)
    tourist.go(tourist.window.open, "friendly-terms")
    yield "briefing-friendly-terms"
    tourist.press("Begin hotseat")
    yield "voyage-curtain"
    tourist.window.show_saves()
    yield "voyage-saves"


_PLAYING = (
    start,
    dialogs,
    battle,
    ending,
    muster,
    duel,
    effort,
    passes,
    skirmish,
    stills,
    lessons,
    campaign,
)
TOURS = {tour.__name__: tour for tour in (*_PLAYING, conquest, voyage, shipyard, barracks, editor)}
