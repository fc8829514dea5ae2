"""Build a Battledeck that runs with no Python installed, try it, and pack it in dist/."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

import check_install
import pinned_venv
import system_packages
from check_install import CheckError, json_from, output_of
from pinned_venv import ROOT, SetupError
from system_packages import QT_LIBRARIES, VENV_MODULE, X11_LIBRARIES

DESKTOP = ROOT / "packaging" / "desktop"
WORK = ROOT / "build" / "bundle"
VENV = WORK / "venv"
DIST = ROOT / "dist"

_TOOLS = {"objdump": "binutils", "strip": "binutils"}
_PROGRAMS = {"win32": "battledeck-cli.exe", "darwin": "Battledeck.app/Contents/MacOS/battledeck"}
_SYSTEMS = {"win32": "windows", "darwin": "macos"}
_TINY_MAP = """<map width="4" height="1" tilewidth="8" tileheight="8"><layer name="Nebula">
<data encoding="base64" compression="zstd">KLUv/SAQZQAAMAAAAAABAAEAGygC</data></layer></map>"""


def version() -> str:
    return str(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"])


def run(goal: str, *command: str | Path) -> None:
    # Whatever is on PYTHONPATH would be bundled in place of the pinned packages.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    if subprocess.call(command, cwd=WORK, env=env):
        raise SetupError(f"Could not {goal}. Fix the cause shown above and run this again.")


def set_up() -> None:
    """An environment of its own, with the project installed as a user would have it."""
    system_packages.provide(QT_LIBRARIES | X11_LIBRARIES | VENV_MODULE | _TOOLS, {})
    WORK.mkdir(parents=True, exist_ok=True)
    run(f"create {VENV}", sys.executable, "-m", "venv", "--clear", VENV)
    pip = [*pinned_venv.pip_install(VENV), "--no-compile", "-c", str(DESKTOP / "constraints.txt")]
    run("install the tools", *pip, "hatchling", "pyinstaller", "setuptools")
    run("install Battledeck", *pip, "--no-build-isolation", ROOT)


def freeze(folder: Path) -> None:
    frozen, pyinstaller = WORK / "frozen", pinned_venv.program("pyinstaller", VENV)
    options = "--noconfirm", "--log-level=WARN", f"--workpath={WORK}", f"--distpath={frozen}"
    shutil.rmtree(WORK / "battledeck", ignore_errors=True)
    run("build the bundle", pyinstaller, *options, DESKTOP / "battledeck.spec")
    shutil.rmtree(folder, ignore_errors=True)
    if sys.platform == "darwin":
        folder.mkdir(parents=True)
        shutil.move(frozen / "Battledeck.app", folder)
    else:
        DIST.mkdir(exist_ok=True)
        shutil.move(frozen / "Battledeck", folder)
    shutil.copytree(WORK / "battledeck" / "licences", folder / "licences")
    shutil.copy(ROOT / "LICENSE", folder)


def add_desktop_entry(folder: Path) -> None:
    shutil.copy(DESKTOP / "battledeck.desktop", folder)
    shutil.copy(ROOT / "assets" / "art" / "logo.svg", folder / "battledeck.svg")
    Path(shutil.copy(DESKTOP / "install.sh", folder)).chmod(0o755)


def strip_python(folder: Path) -> None:
    """Of its debugging symbols. The wheels have none, and stripping is known to break numpy's."""
    libraries = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/**/lib-dynload/*")]
    run("strip Python", "strip", "--strip-unneeded", *libraries)


def try_out(folder: Path) -> None:
    """Each command stands for a part that PyInstaller could have left out."""
    program = str(folder / _PROGRAMS.get(sys.platform, "battledeck"))
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        if version() not in output_of([program, "--version"], scratch):
            raise CheckError(f"it does not say that it is version {version()}")
        check_install.check_commands(program, scratch)
        sim = program, "sim", "rapier", "anvil", "--battles=8", "--seed=1"
        alone, shared = (json_from([*sim, f"--jobs={jobs}"], scratch) for jobs in (1, 2))
        if (alone["wins"], alone["cards"]) != (shared["wins"], shared["cards"]):
            raise CheckError("worker processes give another result")
        (scratch / "map.tmx").write_text(_TINY_MAP)
        for command in (
            "list ships",
            "render anvil --out shipyard.png",
            "cards anvil --out anvil.pdf",
            "export anvil --out anvil.xlsx",
            "check anvil.xlsx",
            "import map.tmx --out .",
        ):
            output_of([program, *command.split()], scratch)


def pack(folder: Path) -> str:
    """A tar file keeps the links and the permissions that Linux and macOS need."""
    system = _SYSTEMS.get(sys.platform, sys.platform)
    name = f"{folder.name}-{version()}-{system}-{platform.machine().lower()}"
    form = "zip" if sys.platform == "win32" else "gztar"
    return shutil.make_archive(str(DIST / name), form, DIST, folder.name)


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    folder = DIST / "Battledeck"
    try:
        print("Installing the pinned packages", flush=True)
        set_up()
        print("Building", flush=True)
        freeze(folder)
        if sys.platform == "linux":
            strip_python(folder)
            add_desktop_entry(folder)
        print("Trying it", flush=True)
        try_out(folder)
        print(f"Built {folder}, and packed it as {pack(folder)}")
    except (CheckError, SetupError, OSError, subprocess.TimeoutExpired) as error:
        print(f"The build failed: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
