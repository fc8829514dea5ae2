import tomllib

import pytest
from PySide6.QtGui import QColor, QFontInfo, QTextDocument

from battledeck.files.library import Library
from battledeck.files.places import bundled
from battledeck.fleet.modules import MODULE
from battledeck_qt.look import theme, widgets

THEMES = tomllib.loads((bundled("assets") / "theme.toml").read_text("utf-8"))


def luminance(colour):
    channels = QColor(colour).getRgbF()[:3]
    linear = [c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def test_both_themes_name_the_same_colours():
    assert THEMES["dark"].keys() == THEMES["light"].keys()


@pytest.mark.parametrize("name", theme.NAMES)
@pytest.mark.parametrize("ink", ["text", "muted", "accent", "warning", "good", "weapon"])
def test_words_have_the_contrast_that_small_text_needs(name, ink):
    darker, lighter = sorted(luminance(THEMES[name][key]) for key in (ink, "panel"))
    assert (lighter + 0.05) / (darker + 0.05) >= 4.5


def test_the_bundled_fonts_are_the_ones_in_use(qapp):
    theme.use("dark")
    families = [QFontInfo(theme.font(display=display)).family() for display in (False, True)]
    assert families == list(THEMES["fonts"].values())


def test_every_module_has_its_icon():
    icons = {path.stem for path in (bundled("assets") / "art" / "icons").iterdir()}
    assert {module.icon for module in Library().every(MODULE).values()} <= icons


def test_a_name_is_never_read_as_markup(qapp):
    document = QTextDocument()
    document.setHtml(widgets.tip("<img src=x> & co", "<i>Nemo</i>"))
    assert document.toPlainText() == "<i>Nemo</i>\n<img src=x> & co"
