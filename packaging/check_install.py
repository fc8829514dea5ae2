"""Check that an installed Battledeck works away from the checkout, with its art and content."""

import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any

import pinned_venv
from pinned_venv import ROOT

DATA_FOLDERS = ("assets", "resources")
# Any of these could let a broken install pass, by lending it the checkout or a screen.
HIDDEN_VARIABLES = ("PYTHONPATH", "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
PNG_START = b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"
PNG_END = b"IEND\xaeB`\x82"
TIMEOUT_SECONDS = 600


class CheckError(Exception):
    """The installed product is not what a user should get."""


def output_of(command: list[str], folder: Path) -> str:
    env = {name: value for name, value in os.environ.items() if name not in HIDDEN_VARIABLES}
    env["BATTLEDECK_HOME"] = str(folder / "home")
    done = subprocess.run(
        command, cwd=folder, env=env, stdout=subprocess.PIPE, timeout=TIMEOUT_SECONDS
    )
    output = done.stdout.decode(errors="replace")
    if done.returncode:
        raise CheckError(f"{shlex.join(command)} exited with {done.returncode}\n{output}")
    return output


def json_from(command: list[str], folder: Path) -> Any:
    output = output_of([*command, "--json"], folder)
    try:
        return json.loads(output)
    except ValueError:
        raise CheckError(f"{shlex.join(command)} --json printed {output[:200]!r}") from None


def make_tools(folder: Path) -> Path:
    """A venv that builds and installs, so that this need not wait for the checkout's."""
    tools = folder / "tools"
    output_of([sys.executable, "-m", "venv", str(tools)], folder)
    output_of([*pinned_venv.pip_install(tools), "build", "hatchling"], folder)
    return tools


def build_wheel(tools: Path, folder: Path) -> Path:
    """Build by way of the source archive, so that a file left out of either one shows."""
    python = str(pinned_venv.program("python", tools))
    build = [python, "-m", "build", "--quiet", "--no-isolation"]
    output_of([*build, "--outdir", str(folder), str(ROOT)], folder)
    return next(folder.glob("*.whl"))


def check_data(wheel: Path, checkout: Path) -> None:
    with zipfile.ZipFile(wheel) as archive:
        packed = set(archive.namelist())
    files = [
        path.relative_to(checkout).as_posix()
        for folder in DATA_FOLDERS
        for path in sorted((checkout / folder).rglob("*"))
        if path.is_file() and not path.name.startswith(".")
    ]
    missing = [name for name in files if f"battledeck/_data/{name}" not in packed]
    if missing:
        raise CheckError(f"the wheel lacks {', '.join(missing)}")


def check_png(path: Path) -> None:
    picture = path.read_bytes() if path.exists() else b""
    if not (picture.startswith(PNG_START) and picture.endswith(PNG_END)):
        raise CheckError(f"render did not write a whole PNG to {path.name}")


def check_commands(battledeck: str, folder: Path) -> None:
    scenarios = json_from([battledeck, "list", "scenarios"], folder)
    if not scenarios:
        raise CheckError("no scenarios are installed")
    scenario = scenarios[0]["id"]
    if json_from([battledeck, "play", scenario], folder).get("finished") is not True:
        raise CheckError(f"play {scenario} did not finish the game")
    output_of([battledeck, "render", scenario, "--out", "x.png"], folder)
    check_png(folder / "x.png")


def check_install(source: str, tools: Path) -> None:
    print(f"Installing {source}", flush=True)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        venv = folder / "venv"
        output_of([sys.executable, "-m", "venv", "--without-pip", str(venv)], folder)
        output_of([*pinned_venv.pip_install(tools, into=venv), "--no-compile", source], folder)
        check_commands(str(pinned_venv.program("battledeck", venv)), folder)
    print("It lists, plays and renders.", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--all",
        action="store_true",
        help="after the wheel, install from the folder and from its git URL (the last commit)",
    )
    other_sources = [str(ROOT), f"git+{ROOT.as_uri()}"] if parser.parse_args().all else []
    try:
        with tempfile.TemporaryDirectory() as folder:
            tools = make_tools(Path(folder))
            wheel = build_wheel(tools, Path(folder))
            check_data(wheel, ROOT)
            for source in [str(wheel), *other_sources]:
                check_install(source, tools)
    except (CheckError, OSError, subprocess.TimeoutExpired) as error:
        print(f"Install check failed: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
