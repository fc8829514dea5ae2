"""The parts of a build. The whole is too slow for this, and tries its own result."""

import os
import re
import subprocess
import sys
import tomllib
from importlib.metadata import distribution

import bundle
import bundle_contents
import bundle_icons
import bundle_notices
import msgspec
import PySide6
import pytest
from pinned_venv import ROOT, SetupError
from PySide6.QtGui import QImage

WHEELS = "/venv/site-packages"


def kept(place, source=None, kind="BINARY", platform="linux"):
    return bool(bundle_contents.wanted([(place, source or f"{WHEELS}/{place}", kind)], platform))


@pytest.mark.parametrize(
    ("used", "unused"),
    [
        ("PySide6/Qt/lib/libQt6Svg.so.6", "PySide6/Qt/lib/libQt6Quick.so.6"),
        ("PySide6/QtGui.abi3.so", "PySide6/QtNetwork.abi3.so"),
        ("PySide6/Qt/lib/libicuuc.so.73", "PySide6/Qt/translations/qt_de.qm"),
        ("PySide6/Qt/plugins/platforms/libqxcb.so", "PySide6/Qt/plugins/platforms/libqvnc.so"),
        ("PySide6\\Qt6Widgets.dll", "PySide6\\Qt6Pdf.dll"),
        ("PySide6\\plugins\\platforms\\qwindows.dll", "PySide6\\plugins\\tls\\qopensslbackend.dll"),
        ("PySide6/Qt/lib/QtCore.framework/QtCore", "PySide6/Qt/lib/QtQml.framework/Info.plist"),
        ("battledeck-1.dist-info/METADATA", "battledeck-1.dist-info/direct_url.json"),
    ],
)
def test_only_what_is_used_is_kept(used, unused):
    assert (kept(used), kept(unused)) == (True, False)


def test_a_link_goes_with_its_target():
    assert kept("libQt6Gui.so.6", "PySide6/Qt/lib/libQt6Gui.so.6", "SYMLINK")
    assert not kept("libQt6Qml.so.6", "PySide6/Qt/lib/libQt6Qml.so.6", "SYMLINK")


def test_of_linuxs_libraries_only_helpers_and_pythons_are_carried():
    carried = ["libxcb-cursor.so.0", "libxkbcommon-x11.so.0", "libpython3.11.so.1.0", "libffi.so.8"]
    left = ["libstdc++.so.6", "libfontconfig.so.1", "libX11.so.6", "libxcb-shm.so.0"]
    assert [name for name in carried + left if kept(name, f"/usr/lib/{name}")] == carried


def test_every_qt_module_that_the_window_imports_is_bundled():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "gui").rglob("*.py"))
    assert set(re.findall(r"PySide6\.Qt(\w+)", source)) <= set(bundle_contents.QT_MODULES)


@pytest.mark.parametrize(
    ("version", "numbers"), [("0.1.0", (0, 1, 0, 0)), ("2.3rc1", (2, 3, 0, 0))]
)
def test_windows_gets_four_numbers(version, numbers):
    assert bundle_contents.version_numbers(version) == numbers


@pytest.mark.parametrize(("platform", "side"), [("win32", 16), ("darwin", 32)])
def test_qt_reads_each_icon_back_as_the_logo(qapp, tmp_path, platform, side):
    image = QImage(bundle_icons.write(tmp_path, platform))
    assert (image.width(), image.height()) == (side, side)
    assert image.pixelColor(0, 0).alpha() < 50
    assert image.pixelColor(side // 2, side // 2).alpha() == 255


def test_notices_are_gathered_for_the_packages_that_are_bundled(tmp_path, monkeypatch):
    installed = [distribution(name) for name in ("click", "msgspec", "PySide6_Essentials")]
    monkeypatch.setattr(bundle_notices, "distributions", lambda: installed)
    sources = [msgspec.__file__, PySide6.__file__]
    bundle_notices.write(tmp_path, sources)
    parts = [line.split()[0] for line in (tmp_path / "CONTENTS.txt").read_text().splitlines()]
    assert [part.lower() for part in parts] == ["python", "msgspec", "pyside6_essentials"]
    for name, words in {
        "msgspec.txt": "Redistribution and use",
        "Python.txt": "PYTHON SOFTWARE FOUNDATION",
        "LGPL-3.0.txt": "GNU LESSER GENERAL PUBLIC LICENSE",
        "GPL-3.0.txt": "GNU GENERAL PUBLIC LICENSE",
        "fonts.txt": "SIL OPEN FONT LICENSE",
    }.items():
        assert words in (tmp_path / name).read_text("utf-8")


def test_a_package_with_no_notice_stops_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(bundle_notices, "distributions", lambda: [distribution("msgspec")])
    monkeypatch.setattr(bundle_notices, "_notices_of", lambda _: [])
    with pytest.raises(SetupError, match="msgspec would be bundled"):
        bundle_notices.write(tmp_path, [msgspec.__file__])


def test_the_page_of_licences_names_every_dependency():
    page = (ROOT / "docs" / "licences.md").read_text("utf-8")
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    assert [name for need in needs if (name := re.match(r"[\w.]+", need)[0]) not in page] == []


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")
class TestInstalling:
    @pytest.fixture
    def folder(self, tmp_path):
        (folder := tmp_path / "My $5 100% games" / "Battledeck").joinpath("_internal").mkdir(
            parents=True
        )
        (folder / "battledeck").touch()
        bundle.add_desktop_entry(folder)
        return folder

    def install(self, folder, home, *arguments):
        environment = {"HOME": str(home), "PATH": os.defpath}
        subprocess.run([folder / "install.sh", *arguments], env=environment, check=True)
        return {path.name: path for path in home.rglob("*") if not path.is_dir()}

    def test_it_adds_an_entry_an_icon_and_a_command_and_takes_them_away(self, folder, home):
        added = self.install(folder, home)
        assert set(added) == {"battledeck.desktop", "battledeck.svg", "battledeck"}
        assert added["battledeck"].resolve() == folder / "battledeck"
        (command,) = re.findall("^Exec=(.*)", added["battledeck.desktop"].read_text(), re.M)
        assert command.endswith(r'/My \\$5 100%% games/Battledeck/battledeck" open %f')
        assert self.install(folder, home, "--remove") == {}

    def test_it_leaves_another_command_of_that_name_alone(self, folder, home):
        (command := home / ".local" / "bin" / "battledeck").parent.mkdir(parents=True)
        command.write_text("from pip")
        self.install(folder, home)
        assert self.install(folder, home, "--remove") == {"battledeck": command}
        assert command.read_text() == "from pip"
