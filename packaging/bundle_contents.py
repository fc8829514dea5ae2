"""What goes into a bundle, of all that PyInstaller finds."""

import re
import sys
from collections.abc import Sequence
from pathlib import PurePosixPath

Entry = tuple[str, str, str]
"""A file's place in the bundle, its source (or a link's target), and its kind."""

QT_MODULES = ("Core", "Gui", "Widgets", "Svg", "PrintSupport", "OpenGL", "OpenGLWidgets")
"""pyqtgraph imports the last two, though no chart draws with them."""
HIDDEN_MODULES = ("_cffi_backend", *(f"PySide6.Qt{name}" for name in QT_MODULES))
UNUSED_MODULES = (
    *("PySide6.QtNetwork", "PySide6.QtTest", "PySide6.QtUiTools"),
    *("pyqtgraph.examples", "pyqtgraph.opengl", "pygments", "markdown_it"),
    *("cffi", "pycparser", "setuptools", "distutils", "pkg_resources"),
    *("tkinter", "curses", "readline", "sqlite3"),
    # Nothing is sent anywhere, and Python has hashes of its own, so OpenSSL stays out.
    *("ssl", "_ssl", "_hashlib"),
)

_QT_LIBRARIES = (*QT_MODULES, "DBus", "XcbQpa", "WaylandClient", "WlShellIntegration")
_QT_LIBRARY = re.compile(r"(?:lib)?Qt6?([A-Z]\w+)\b.*")
_QT_PLUGINS = {
    "iconengines": "qsvgicon",
    "imageformats": "qgif|qjpeg|qsvg|qwebp",
    "platforminputcontexts": "compose|ibus",
    "platforms": "qxcb|qwayland|qoffscreen|qwindows|qcocoa",
    "platformthemes": "qxdgdesktopportal",
    "printsupport": "",
    "wayland-decoration-client": "",
    "wayland-shell-integration": "xdg-shell",
}
_UNUSED_FILES = re.compile(
    r"PySide6/(Qt/)?translations/|opengl32sw\.dll|pyqtgraph/colors/maps/"
    r"|dist-info/(direct_url\.json|RECORD)"  # These tell where it was built.
)

# A Linux desktop has its own C++ library, fonts, X11, GL and D-Bus, which must match its drivers
# and settings. It often lacks these helpers of Qt's X11 plugin. The xkbcommons only work as a pair.
_X11_HELPERS = "xcb-(cursor|icccm|image|keysyms|render-util|shape|util|xkb)|xkbcommon(-x11)?"
_PYTHONS_OWN = r"python[\d.]+|ffi|bz2|lzma|uuid|mpdec"
_SYSTEM_LIBRARY = re.compile(r"lib[^/]*\.so[\d.]*")
_CARRIED = re.compile(rf"lib({_X11_HELPERS}|{_PYTHONS_OWN})\.so[\d.]*")


def wanted(entries: Sequence[Entry], platform: str = sys.platform) -> list[Entry]:
    return [entry for entry in entries if _is_wanted(entry, platform)]


def _is_wanted(entry: Entry, platform: str) -> bool:
    place, source, kind = (part.replace("\\", "/") for part in entry)
    if kind == "SYMLINK":
        return _is_used(PurePosixPath(place).parent / source)
    if platform == "linux" and _SYSTEM_LIBRARY.fullmatch(place) and "site-packages" not in source:
        return bool(_CARRIED.fullmatch(place))
    return _is_used(PurePosixPath(place))


def _is_used(path: PurePosixPath) -> bool:
    if _UNUSED_FILES.search(str(path)):
        return False
    if "PySide6" not in path.parts:
        return True
    if "plugins" in path.parts:
        names = _QT_PLUGINS.get(path.parent.name)
        return names is not None and bool(re.search(names, path.name))
    libraries = filter(None, map(_QT_LIBRARY.fullmatch, path.parts))
    return all(library[1] in _QT_LIBRARIES for library in libraries)


def version_numbers(version: str) -> tuple[int, ...]:
    """The four that Windows wants."""
    release = re.split(r"[^\d.]", version)[0].strip(".")
    return (*map(int, release.split(".")), 0, 0, 0)[:4]
