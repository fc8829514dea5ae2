import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer

from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.skirmish.tuning import catalogue_of
from battledeck_qt.look import art, paint, theme
from battledeck_qt.look.flattening import flattened


def pixels(name, tint="side0"):
    image = QImage(30, 30, QImage.Format.Format_ARGB32)
    image.fill(0)
    with paint.smooth(image) as painter:
        art.draw(painter, name, QRectF(image.rect()), theme.colour(tint))
    return bytes(image.constBits())


def test_every_figure_is_its_own_and_takes_its_side_s_colour(qapp):
    names = art.figure_names()
    drawn = {pixels(f"figures/{name}", tint) for name in names for tint in ("side0", "side1")}
    assert len(drawn) == 2 * len(names) > 0


def test_an_unknown_figure_is_a_human_and_an_unknown_icon_a_module(qapp):
    assert pixels("figures/gryphon") == pixels("figures/human")
    assert pixels("icons/gryphon") == pixels("icons/module")


def test_the_tables_name_only_art_that_exists():
    book = catalogue_of(Library()).book
    marked = (book.aspects, book.traits, book.equipment, book.abilities)
    assert {entry.icon for table in marked for entry in table.values()} <= {*art.icon_names()}
    assert {kind.figure for kind in book.archetypes.values()} <= {"", *art.figure_names()}


@pytest.mark.parametrize("folder", ["figures", "ground", "icons"])
def test_the_art_loads_for_the_screen_and_for_paper(qapp, folder):
    for path in (bundled("assets") / "art" / folder).iterdir():
        source = path.read_text("utf-8").replace("currentColor", "#336699")
        assert all(QSvgRenderer(form.encode()).isValid() for form in (source, flattened(source)))
