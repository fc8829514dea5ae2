"""The workshops of two rulesets, open on one folder."""

import pytest

from battledeck.files.drafts import has_draft, keep_draft, recover
from battledeck.files.folder import Folder
from battledeck.lab.rates import Rate
from battledeck.lab.revisions import keeping
from battledeck.lab.workshop import Workshop
from battledeck.skirmish.craft import Recruiter
from tests.engine.lab.benches import CRAFT


@pytest.fixture
def shops(home, tmp_path):
    """Each has an unsaved design of the same id, with a revision."""
    shops = [Workshop(craft, tmp_path / "both") for craft in (CRAFT, Recruiter())]
    for shop in shops:
        shop.do("copy", lambda bench: bench.duplicating(bench.design))
        shop.do("rename", lambda bench: bench.renaming(bench.design, "Twin", ()))
        shop.do("keep", lambda bench: keeping(bench, "First", "", "", Rate()))
    return shops


def test_each_keeps_its_own_draft(shops):
    for shop in shops:
        keep_draft(shop.folder, shop.bench.stock)
    assert [recover(shop.folder).stock.own for shop in shops] == [s.bench.stock.own for s in shops]
    shops[0].save()
    keep_draft(shops[0].folder, shops[0].bench.stock)
    assert has_draft(shops[1].folder.root)


@pytest.mark.parametrize("order", [1, -1])
def test_neither_sees_nor_overwrites_nor_undoes_what_the_other_saves(shops, order):
    first, second = shops[::order]
    first.save()
    assert (second.reload(), len(second.unsaved), second.undo_name) == ([], 2, "keep")
    second.save()
    assert Folder(first.folder.root).saved.own == first.bench.stock.own | second.bench.stock.own
    while second.undo_name:
        second.undo()
    second.save()
    assert Folder(first.folder.root).saved.own == first.bench.stock.own
