import random

import pytest
from PySide6.QtCore import QByteArray

from battledeck_qt.look.preferences import CHOICES, Preferences
from battledeck_qt.shell import settings

pytestmark = pytest.mark.usefixtures("qapp")
ODD = Preferences("light", 130, 0.5, True, True, 5, {"fit": (), "pause": (";", "Ctrl+Alt+,")})


def write(home, content):
    home.mkdir(parents=True, exist_ok=True)
    (home / "settings.ini").write_bytes(content)


def test_what_is_remembered_comes_back_and_so_do_the_defaults():
    settings.remember_preferences(Preferences(), ODD)
    assert settings.recall_preferences() == ODD
    settings.remember_preferences(ODD, Preferences())
    assert settings.recall_preferences() == Preferences()


@pytest.mark.parametrize("text", ["a = b", " two\nlines ", '"', "Ünï\u2028\udc80", "%41"])
def test_any_text_comes_back_as_it_was(text):
    settings.remember(f"solved/{text[:3]}=", text)
    settings.remember("layout", QByteArray(b"\0\xff"))
    assert settings.recall_text(f"solved/{text[:3]}=") == text
    assert settings.recall_bytes("layout") == QByteArray(b"\0\xff")


def test_a_damaged_layout_never_reaches_qt(home):
    settings.remember("layout", QByteArray(b"docks"))
    write(home, (home / "settings.ini").read_bytes().replace(b"646f", b"6470"))
    assert settings.recall_text("layout")
    assert settings.recall_bytes("layout") == QByteArray()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_good_lines_of_a_hand_edited_file_count_and_the_rest_are_defaults(home, encoding):
    lines = (
        *("Theme = LIGHT ", "text_size=9000", "speed=nan", "volume=1,2", 'muted="True"', "[what]"),
        *("keys/Fit=ctrl+k", "keys/clear=S", "keys/save=Banana", "keys/undo=Tab", "keys/speed="),
        *("keys/nosuch=J", "keys/pause=Ctrl+", "geometry=xyz", f"library={'x' * 5000}"),
    )
    write(home, "\r\n".join(lines).encode(encoding))
    assert (settings.recall_bytes("geometry").size(), settings.last_library()) == (0, home)
    keys = {"fit": ("Ctrl+K",), "speed": ()}
    assert settings.recall_preferences() == Preferences("light", muted=True, keys=keys)


@pytest.mark.parametrize("seed", range(12))
def test_a_damaged_file_gives_usable_preferences_and_can_be_written_again(home, seed):
    dice = random.Random(seed)
    content = bytearray(b"theme = light\nvolume = 5\ngeometry = 01d9d0cb\nkeys/fit = K or J\n")
    for _ in range(4 * seed):
        content[dice.randrange(len(content))] = dice.randrange(256)
    write(home, content)
    found = settings.recall_preferences()
    assert all(getattr(found, name) in choices for name, choices in CHOICES.items())
    settings.remember_preferences(found, found._replace(volume=33))
    assert b"volume = 33" in (home / "settings.ini").read_bytes()


def test_a_folder_in_the_files_place_only_means_that_nothing_is_kept(home):
    (home / "settings.ini").mkdir(parents=True)
    assert settings.recall_preferences() == Preferences()
    assert not settings.remember_preferences(Preferences(), ODD)
