"""Set up this checkout if it needs it, then play, test or lint.

usage: python3 packaging/dev.py COMMAND

  run [ARGS]   open the game, or run `battledeck ARGS`
  test [ARGS]  run pytest, on all cores if there are no ARGS; paths count from the checkout
  lint         run ruff, mypy and import-linter
"""

import os
import subprocess
import sys

# Python parses the whole file first, so keep its syntax old enough to get as far as this message.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Battledeck needs Python 3.11 or later, and this is Python {sys.version.split()[0]}.\n"
        "Install a newer one and run this script with it."
    )

import pinned_venv
import system_packages
from pinned_venv import ROOT, SetupError
from system_packages import POINTER_TOOLS, QT_LIBRARIES, X11_LIBRARIES, Needs

LINTERS = (
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    ["lint-imports", "--no-logo"],
)
ON_ALL_CORES = ["--numprocesses=auto", "--dist=loadfile", "--no-loadscope-reorder"]
INTERRUPTED = 130


def needs_to_run(args: list[str]) -> tuple[Needs, Needs]:
    """What `battledeck ARGS` cannot do without, and what it is merely better off with."""
    command = args[0] if args else "open"
    if command in ("render", "cards"):
        return QT_LIBRARIES, {}
    if command != "open":
        return {}, {}
    if os.environ.get("WAYLAND_DISPLAY"):
        return QT_LIBRARIES, X11_LIBRARIES
    if os.environ.get("DISPLAY"):
        return QT_LIBRARIES | X11_LIBRARIES, {}
    # Stopping here would hide the launcher's own message that there is no display.
    return {}, QT_LIBRARIES | X11_LIBRARIES


def set_up(required: Needs, optional: Needs, *, dev: bool) -> None:
    if not pinned_venv.is_ready(dev=dev):
        required = required | system_packages.VENV_MODULE
    system_packages.provide(required, optional)
    pinned_venv.prepare(dev=dev)


def hand_over(tool: str, args: list[str]) -> int:
    """Become one of the venv's tools, so that signals and the exit code are its own."""
    command = [str(pinned_venv.program(tool)), *args]
    if os.name == "posix":  # on Windows, exec returns to the prompt before the tool has finished
        os.execve(command[0], command, pinned_venv.activated())
    return subprocess.call(command, env=pinned_venv.activated())


def run(args: list[str]) -> int:
    required, optional = needs_to_run(args)
    set_up(required, optional, dev=False)
    return hand_over("battledeck", args)


def test(args: list[str]) -> int:
    set_up(QT_LIBRARIES | X11_LIBRARIES, POINTER_TOOLS, dev=True)
    os.chdir(ROOT)
    return hand_over("pytest", args or ON_ALL_CORES)


def lint() -> int:
    """Run every linter, even after one fails, so that one pass shows all there is to fix."""
    set_up({}, {}, dev=True)
    codes = []
    for tool, *args in LINTERS:
        print("==", tool, *args, flush=True)
        command = [str(pinned_venv.program(tool)), *args]
        codes.append(subprocess.call(command, cwd=ROOT, env=pinned_venv.activated()))
    return next((code for code in codes if code), 0)


def main(argv: list[str]) -> int:
    try:
        if argv[:1] == ["run"]:
            return run(argv[1:])
        if argv[:1] == ["test"]:
            return test(argv[1:])
        if argv == ["lint"]:
            return lint()
    except (SetupError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return INTERRUPTED
    asked_for_help = argv in (["-h"], ["--help"])
    print(__doc__, end="", file=sys.stdout if asked_for_help else sys.stderr)
    return 0 if asked_for_help else 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
