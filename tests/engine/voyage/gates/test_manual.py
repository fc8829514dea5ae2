"""The manual's figures are those of the laws."""

from battledeck.files.places import bundled
from battledeck.voyage.computer.finance.values import MEMORY
from battledeck.voyage.counsel.gates.books import FORESIGHT
from battledeck.voyage.gates.market import TOLL
from battledeck.voyage.gates.records import GATE, PAR
from tests.engine.voyage.gates.boardroom import start


def test_each_figure_is_the_laws():
    page = " ".join((bundled("docs") / "gates.md").read_text(encoding="utf-8").split())
    laws = start().setup.laws.gates
    phrases = (
        f"when you have {laws.notice:,} credits",
        f"a fee of {laws.fee} to",
        f"charters {laws.companies} at most",
        f"who chairs {laws.chairs} already",
        f"Offers count {TOLL} higher",
        f"a share for {PAR} founds",
        f"A gate takes {GATE:,} of",
        f"and {FORESIGHT} turns of its earnings",
        f"over the last {MEMORY}.",
    )
    assert [phrase for phrase in phrases if phrase not in page] == []
