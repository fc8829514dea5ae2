"""The checkout's .venv: an editable install at the versions in constraints.txt."""

import hashlib
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PINS = ROOT / "packaging" / "constraints.txt"
STAMP = VENV / "set-up-finished"


class SetupError(Exception):
    """A failure whose message is all that the user needs to see."""


def program(name: str, venv: Path | None = None) -> Path:
    venv = venv or VENV
    return venv / "Scripts" / f"{name}.exe" if sys.platform == "win32" else venv / "bin" / name


def activated() -> dict[str, str]:
    """This process's environment as the venv's `activate` script would leave it."""
    path = os.pathsep.join([str(program("python").parent), os.environ.get("PATH", os.defpath)])
    return {**os.environ, "PATH": path, "VIRTUAL_ENV": str(VENV)}


def is_ready(*, dev: bool) -> bool:
    if not (STAMP.exists() and program("python").exists() and program("battledeck").exists()):
        return False
    return STAMP.read_bytes() in (_stamp(dev=dev), _stamp(dev=True))


def prepare(*, dev: bool) -> None:
    """Bring the venv up to date, with the development tools if `dev`."""
    with _one_at_a_time():
        if is_ready(dev=dev):
            return
        print(f"Setting up {VENV}. This can take a few minutes.", file=sys.stderr)
        # Start afresh, unless only the tools are missing or this very script runs from the venv.
        keep = is_ready(dev=False) or Path(sys.prefix).resolve() == VENV.resolve()
        STAMP.unlink(missing_ok=True)  # so that an interrupted set-up is done again
        if not keep:
            _step(f"create {VENV}", [sys.executable, "-m", "venv", "--clear", str(VENV)])
        # Constraints do not reach pip's isolated builds, so the backend goes in the venv itself.
        _install("hatchling", "editables")
        _install("--no-build-isolation", "--editable", ".[dev]" if dev else ".")
        STAMP.write_bytes(_stamp(dev=dev))


def pip_install(venv: Path, into: Path | None = None) -> list[str]:
    """The start of a command that installs pinned versions into `venv`, or `into` another."""
    # Without -I, pip would count what it finds on PYTHONPATH as installed.
    pip = [str(program("python", venv)), "-I", "-m", "pip", "--disable-pip-version-check"]
    if into:
        pip += ["--python", str(program("python", into))]
    return [*pip, "install", "--quiet", "--constraint", str(PINS)]


def _install(*args: str) -> None:
    _step("install the Python packages", [*pip_install(VENV), *args])


def _step(goal: str, command: list[str]) -> None:
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        raise SetupError(f"Could not {goal}. Fix the cause shown above and run this again.")


def _stamp(*, dev: bool) -> bytes:
    """All that the venv depends on. That includes where it is: it holds absolute paths."""
    inputs = (ROOT, sys.version_info[:2], PINS.read_bytes(), (ROOT / "pyproject.toml").read_bytes())
    return hashlib.sha256(repr((inputs, dev)).encode()).hexdigest().encode()


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Keep a second terminal from clearing a half-made venv. Windows has no flock."""
    with PINS.open("rb") as lock:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):  # nor have some network file systems
                fcntl.flock(lock, fcntl.LOCK_EX)
        yield
