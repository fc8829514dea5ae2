"""The program's entry point. The window and the command line each load without the other."""

import builtins
import os
import sys
from collections.abc import MutableMapping

from battledeck.core.errors import BattledeckError

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def main() -> None:
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()
        keep_libraries_private(os.environ)
    if sys.argv[1:] not in ([], ["open"]):
        from battledeck_qt.commands import battledeck

        arguments = sys.argv[1:]
        # A file that is dropped on the program, or opened with it, comes alone.
        dropped = len(arguments) == 1 and arguments[0] not in battledeck.commands
        opens = ["open"] * (dropped and os.path.isfile(arguments[0]))  # noqa: PTH113
        battledeck([*opens, *arguments], prog_name="battledeck")
        return
    try:
        open_window(None)
    except BattledeckError as error:
        sys.exit(f"Error: {error}")


def keep_libraries_private(environment: MutableMapping[str, str]) -> None:
    """On Linux, a file manager that a bundle opens would otherwise load the bundle's libraries.

    A worker is told to start as if by itself, and so finds them again.
    """
    if sys.platform == "linux":
        environment.pop("LD_LIBRARY_PATH", None)
        if users_own := environment.pop("LD_LIBRARY_PATH_ORIG", ""):
            environment["LD_LIBRARY_PATH"] = users_own
        environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def open_window(what: str | None) -> None:
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, _DISPLAYS)):
        raise BattledeckError(
            "There is no display, so the window cannot open. Run this on a desktop, or use a "
            "command that needs none, such as play, sim or render (see --help)."
        )
    load_qt()
    from battledeck_qt.application import run_window

    run_window(what)


def load_qt() -> None:
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ImportError as error:
        raise BattledeckError(
            f"Qt cannot load: {error}. docs/install.md lists the system packages that it needs."
        ) from error
    # PySide reads the source of every module imported after it, for options that we do not use.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
