import json
import re

import pytest
from click.testing import CliRunner
from PySide6.QtGui import QImage

from battledeck.files.stock import Stock
from battledeck.fleet.design import SHIP
from battledeck_qt.commands import battledeck
from tests.gui.test_launch import run


@pytest.fixture
def cards(qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: CliRunner().invoke(battledeck, ["cards", *line.split()])


def page_sizes(path):
    sizes = re.findall(rb"/MediaBox \[0 0 (\S+) (\S+)\]", path.read_bytes())
    return [tuple(map(float, size)) for size in sizes]


def test_it_needs_no_display_and_writes_only_vectors_and_real_text(tmp_path):
    ships, out = list(Stock().every(SHIP))[:9], tmp_path / "fleet.pdf"
    done = run("cards", *ships, "blink", "turret", "--out", out, "--backs", "--json")
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout)["written"] == [str(out)]
    assert page_sizes(out) == [(595, 842)] * 4
    pdf = out.read_bytes()
    assert b"/ToUnicode" in pdf
    # Qt puts a gradient's soft mask in the wrong place.
    assert [mark for mark in (b"/Subtype /Image", b"/Luminosity") if mark in pdf] == []


@pytest.mark.parametrize(
    ("options", "sizes"),
    [
        ("--paper letter --bleed --copies 10", [(612, 792)] * 2),
        ("--singles --backs", [(180, 252)] * 2),
        ("--singles --bleed", [(197, 269)]),
        ("--sheets --ink", [(595, 842)]),
    ],
)
def test_the_options_choose_the_pages(cards, tmp_path, options, sizes):
    assert cards(f"halo --out o.pdf {options}").exit_code == 0
    assert page_sizes(tmp_path / "o.pdf") == sizes


def test_pictures_are_at_300_dpi_and_one_to_a_page(cards):
    written = json.loads(cards("halo --out o.png --backs --ink --json").stdout)["written"]
    assert written == ["o.png", "o-2.png"]
    image = QImage("o.png")
    assert image.size().toTuple() == (2480, 3508)
    assert image.dotsPerMeterX() * 0.0254 == pytest.approx(300, abs=0.01)


def test_tabletop_sheets_say_what_to_enter(cards):
    lines = cards("halo tack --out o.png --tts").stdout.splitlines()
    assert lines == ["o.png: width 3, height 2, number 2", "o-back.png: the back"]


def test_modules_adds_one_of_each_card_that_a_ship_brings(cards):
    pages = json.loads(cards("halo beam --out o.pdf --singles --extras --json").stdout)["pages"]
    stock = Stock()
    engineering = [v for v in stock.documents.values() if getattr(v, "officer", 0) == "engineering"]
    assert pages == 1 + len({m.type for m in stock.find(SHIP, "halo").modules}) + len(engineering)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hallo --out o.pdf", 'Did you mean "halo"'),
        ("halo --out o.jpg", "must end in .pdf or .png"),
        ("halo --out o.pdf --tts", "must end in .png"),
        ("halo --out o.png --tts --sheets", "only one of"),
        ("beam --out o.pdf --sheets", "Only a design has a sheet"),
    ],
)
def test_bad_input_is_refused_plainly_and_nothing_is_written(cards, tmp_path, line, cause):
    done = cards(line)
    assert done.exit_code in (1, 2)
    assert cause in done.stderr
    assert not list(tmp_path.glob("o*"))
