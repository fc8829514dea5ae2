import random

import pytest

from battledeck_qt.look.preferences import CHOICES, Preferences
from battledeck_qt.shell import settings

pytestmark = pytest.mark.usefixtures("qapp")
ODD = Preferences("light", 130, 0.5, True, True, 5, {"fit": (), "pause": (";", "Ctrl+Alt+,")})


def write(home, content):
    home.mkdir(parents=True, exist_ok=True)
    (home / "settings.ini").write_bytes(content)


def test_what_is_remembered_comes_back_and_so_do_the_defaults(home, monkeypatch):
    settings.remember_preferences(Preferences(), ODD)
    # Qt keeps a file that it has written in memory, so it is read from another place.
    write(home / "copy", (home / "settings.ini").read_bytes())
    monkeypatch.setenv("BATTLEDECK_HOME", str(home / "copy"))
    assert settings.recall_preferences() == ODD
    settings.remember_preferences(ODD, Preferences())
    assert settings.recall_preferences() == Preferences()


@pytest.mark.qt_log_ignore("QVariant::load", extend=True)
def test_the_good_lines_of_a_hand_edited_file_count_and_the_rest_are_defaults(home):
    write(
        home,
        b"\xef\xbb\xbf[General]\r\ntheme = LIGHT \r\ntext_size=9000\r\nspeed=nan\r\nvolume=1,2\r\n"
        b"muted=True\r\nnonsense\r\nreduced_motion=@Variant(\\0\\0\\0\\x7f\\0\\0\\0\\x3zz\\0)\r\n"
        b"[keys]\r\nFit=ctrl+k\r\nclear=S\r\nsave=Banana\r\nundo=Tab\r\nnosuch=J\r\nspeed=\r\n"
        b"next=@Size(1 2)\r\npause=Ctrl+\r\n",
    )
    keys = {"fit": ("Ctrl+K",), "speed": ()}
    assert settings.recall_preferences() == Preferences("light", muted=True, keys=keys)


@pytest.mark.parametrize("seed", range(12))
def test_a_damaged_file_gives_usable_preferences_and_can_be_written_again(home, seed):
    dice = random.Random(seed)
    content = bytearray(b"[General]\ntheme=light\nvolume=5\ng=@ByteArray(\\x1)\n[keys]\nfit=K, J\n")
    for _ in range(4 * seed):
        content[dice.randrange(len(content))] = dice.randrange(256)
    write(home, content)
    found = settings.recall_preferences()
    assert all(getattr(found, name) in choices for name, choices in CHOICES.items())
    settings.remember_preferences(found, found._replace(volume=33))
    assert b"volume=33" in (home / "settings.ini").read_bytes()


def test_a_folder_in_the_files_place_only_means_that_nothing_is_kept(home):
    (home / "settings.ini").mkdir(parents=True)
    assert settings.recall_preferences() == Preferences()
    settings.remember_preferences(Preferences(), ODD)
