import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QAbstractButton, QComboBox, QFileDialog, QMessageBox, QWidget

from battledeck.core.content import Key
from battledeck.fleet.design import SHIP
from battledeck.fleet.modules import MODULE
from battledeck_qt.look import theme
from battledeck_qt.poker.printing import print_dialog
from tests.gui.poker.samples import HALO, LONG, changed

LISTED = [HALO, Key(SHIP, "tack"), Key(SHIP, "maul")]


@pytest.fixture
def opening(qtbot):
    theme.use("dark")
    QLocale.setDefault(QLocale.c())  # So that the paper starts as A4.
    qtbot.addWidget(parent := QWidget())
    theme.wear(parent)

    def opened(current=HALO, name="Halo"):
        dialog = print_dialog(parent, changed(name=name), current, LISTED)
        dialog.open()
        return dialog

    yield opened
    for dialog in parent.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
        dialog.close()


def control(dialog, name):
    buttons = dialog.findChildren(QAbstractButton)
    return next(b for b in buttons if name in (b.accessibleName(), b.text()) and b.isVisible())


def click(qtbot, dialog, *names):
    for name in names:
        qtbot.mouseClick(control(dialog, name), Qt.MouseButton.LeftButton)


def choose_next(qtbot, dialog, name):
    box = next(b for b in dialog.findChildren(QComboBox) if b.accessibleName() == name)
    qtbot.keyClick(box, Qt.Key.Key_Down)


def previewed(qtbot, dialog):
    qtbot.waitUntil(lambda: not dialog.preview.runner.busy)
    return dialog.preview.picture.copy()


def finish(qtbot, dialog):
    qtbot.waitUntil(lambda: not dialog.runner.busy, timeout=20_000)


def test_the_preview_follows_every_choice(qtbot, opening):
    dialog = opening()
    seen = [previewed(qtbot, dialog)]
    for name in ("3 mm bleed", "Letter", "Save ink", "With module and officer cards", "Sheets"):
        click(qtbot, dialog, name)
        seen.append(previewed(qtbot, dialog))
        assert seen[-1] not in seen[:-1]


def test_it_pages_through_copies_of_all_that_is_listed(qtbot, opening):
    dialog = opening()
    click(qtbot, dialog, "Singles", "Backs")
    choose_next(qtbot, dialog, "What to print")
    choose_next(qtbot, dialog, "Copies")
    click(qtbot, dialog, "Next page")
    assert dialog.caption.text() == "Page 2 of 12 · Back 1"


def test_a_long_name_does_not_push_it_off_a_small_screen(qtbot, opening):
    dialog = opening(name=LONG)
    click(qtbot, dialog, "Sheets")
    size = dialog.size().expandedTo(dialog.minimumSizeHint())
    assert (size.width() <= 1000, size.height() <= 700) == (True, True)


def test_saving_offers_a_name_that_is_no_path_and_writes_the_file(qtbot, opening, tmp_path):
    dialog = opening(name="../<b>x</b>")
    click(qtbot, dialog, "Save PDF")
    files = dialog.findChild(QFileDialog)
    assert files.selectedFiles()[0].endswith("/b x b cards.pdf")
    files.fileSelected.emit(str(tmp_path / "out.pdf"))
    files.close()
    qtbot.waitUntil(lambda: dialog.status.text() == "Saved out.pdf.")
    assert (tmp_path / "out.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("name", ["out.pdf", "out.png"])
def test_cancelling_leaves_the_old_file(qtbot, opening, tmp_path, name):
    (out := tmp_path / name).write_text("old")
    dialog = opening()
    click(qtbot, dialog, "With module and officer cards", "Singles")
    dialog.runner.advanced.connect(lambda share: share > 0.3 and click(qtbot, dialog, "Cancel"))
    dialog.save_to(str(out))
    finish(qtbot, dialog)
    assert (dialog.status.text(), out.read_text()) == ("Cancelled.", "old")
    assert list(tmp_path.glob("out*")) == [out]


def test_it_asks_before_replacing_a_later_page(qtbot, opening, tmp_path):
    (second := tmp_path / "out-2.png").write_text("old")
    dialog = opening()
    click(qtbot, dialog, "Singles", "Backs")
    dialog.save_to(str(tmp_path / "out.png"))
    assert not dialog.runner.busy
    click(qtbot, dialog.findChild(QMessageBox), "Replace")
    finish(qtbot, dialog)
    assert second.read_bytes().startswith(b"\x89PNG")


def test_a_file_that_cannot_be_written_becomes_a_message(qtbot, opening, tmp_path):
    (tmp_path / "out.pdf").mkdir()
    dialog = opening()
    dialog.save_to(str(tmp_path / "out.pdf"))
    finish(qtbot, dialog)
    assert "a folder, not a file" in dialog.findChild(QMessageBox).text()
    assert control(dialog, "Save PDF").isEnabled()


def test_with_nothing_to_print_it_says_why(qtbot, opening):
    dialog = opening(Key(MODULE, "beam"))
    click(qtbot, dialog, "Sheets")
    assert "Only a design has a sheet" in dialog.status.text()
    assert not control(dialog, "Save PNG").isEnabled()


def test_print_sends_every_page_to_the_chosen_printer(qtbot, opening, tmp_path):
    dialog = opening()
    click(qtbot, dialog, "Backs", "Print…")
    asking = dialog.findChild(QPrintDialog)
    asking.printer().setOutputFormat(QPrinter.OutputFormat.PdfFormat)
    asking.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
    asking.done(QPrintDialog.DialogCode.Accepted)
    finish(qtbot, dialog)
    assert dialog.status.text() == "Sent to the printer."
    assert (tmp_path / "printed.pdf").read_bytes().count(b"/MediaBox") == 2
