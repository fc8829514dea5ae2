"""The manual's numbers are the laws'."""

from battledeck.core.words import series
from battledeck.files.places import bundled
from battledeck.voyage.senate import records
from tests.engine.voyage.senate.politics import federation

PAGE = " ".join((bundled("docs") / "senate.md").read_text(encoding="utf-8").split())


def test_each_figure_is_the_laws():
    setup = federation().setup
    laws, cards = setup.laws.senate, setup.catalogue.fleet.cards
    senator, office = (
        series(cards[id].name for id in ids) for ids in (laws.senator_cards, laws.office_cards)
    )
    dismay = setup.laws.invasions.dismay
    phrases = [
        f"From turn {laws.opens} one",
        f"earns {laws.senator_lesson} experience a turn,",
        f"the holder of an office {laws.office_lesson}.",
        f"card {senator}, and one with an office has {office}.",
        f"up to {records.MOST_CLAUSES} clauses",
        f"An office: {series(laws.titles, 'or')}.",
        f"loyalty by {laws.sway}, or its fear by {laws.dread} ",
        f"| Income | 1 | {laws.income} credits |",
        f"| Levy | {laws.levy} |",
        f"| Secret | {laws.secret} |",
        f"No more than {laws.most_secrets} at a time",
        f"| Experience | {laws.experience} |",
        f"for {laws.levy_lasts} turns, and no more than {laws.navy} can",
        f"0 to {records.UTMOST}. Loyalty starts at {laws.loyalty},",
        f"neither at {records.CONTENT} is",
        f"chooses | +{laws.help} or −{laws.help} |",
        f"Subvert | −{laws.subversion} |",
        f"elections | −{laws.resentment} |",
        f"in a fight | −{laws.terror // 2} | +{laws.terror} |",
        f"Earth | +{dismay} or −{dismay} |",
        f"Every {laws.fading} turns",
    ]
    assert [phrase for phrase in phrases if phrase not in PAGE] == []
