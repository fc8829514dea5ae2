import pytest

from battledeck.duel.playbook import DuelPlaybook
from battledeck.fleet.computer.bot import Suggestion
from battledeck.fleet.playbook import Playbook
from battledeck.skirmish.computer.normal import advice
from battledeck_qt.shell import jobs
from tests.gui.designer import SMALL, Designer
from tests.gui.player import Player, skirmish
from tests.gui.workers import Workers


@pytest.fixture(autouse=True)
def thinkers(monkeypatch):
    """The computer thinks in this process, and at once unless a test clears `prompt`."""
    monkeypatch.setattr(jobs.ERRANDS, "executor", thinkers := Workers(prompt=True))
    monkeypatch.setattr(jobs, "_ERRAND_POLL_MS", 0)
    monkeypatch.setattr("battledeck_qt.shell.sitting._FIRST_PAINT_MS", 0)
    return thinkers


@pytest.fixture(autouse=True)
def no_review(monkeypatch):
    """Reaching a result starts no process. The review's own tests replace this."""
    monkeypatch.setattr("battledeck_qt.shell.reviewer.Reviewer.start", lambda _: None)


@pytest.fixture(autouse=True)
def quick_advice(monkeypatch):
    """Suggest makes no search, since most tests want only some sound orders."""

    def decks(book, view, ships, others, seed):
        planned = book.plan(view, ships, seed).items()
        return {id: Suggestion(deck, f"This suits ship {id}.") for id, deck in planned}

    for book in (Playbook, DuelPlaybook):
        monkeypatch.setattr(book, "suggest", decks)
    monkeypatch.setattr(
        "battledeck_qt.skirmish.commander.suggest", lambda *asked: (advice(*asked), "It is sound.")
    )


@pytest.fixture
def player(qtbot, home):
    """Someone at a new window, on the start screen."""
    return Player(qtbot)


@pytest.fixture
def duelling(qtbot, home):
    """Someone plotting the first round of `skirmish`."""
    return Player(qtbot, game=skirmish())


@pytest.fixture
def small_studies(monkeypatch):
    for name, value in SMALL.items():
        monkeypatch.setattr(name, value)


@pytest.fixture
def workers(small_studies, monkeypatch):
    workers = Workers()
    monkeypatch.setattr(jobs.BATCHES, "executor", workers)
    return workers


@pytest.fixture
def designer(qtbot, home, workers):
    """Someone in the Shipyard, with the built-in Anvil in hand."""
    designer = Designer(qtbot, workers)
    designer.take_up("Anvil")
    return designer
