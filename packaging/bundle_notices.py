"""Gathers the notices of whatever a bundle holds, from the very packages that went into it."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

from pinned_venv import ROOT, SetupError

COPYRIGHT = "Copyright the Battledeck authors. MIT License."
_NOTICE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_QT = ("pyside6_essentials", "shiboken6")
"""Their wheels hold no notices, so the repository has them."""
_SYSTEM_FOLDERS = ("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/")


class Part(NamedTuple):
    name: str
    version: str
    notices: Sequence[Path]


def write(folder: Path, sources: Iterable[str]) -> None:
    """`sources` are the files that were bundled. A part with no notice stops the build."""
    files = {Path(source) for source in sources if source and Path(source).is_absolute()}
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(ROOT / "licences", folder)
    shutil.copy(ROOT / "assets" / "fonts" / "LICENSE.txt", folder / "fonts.txt")
    shutil.copy(ROOT / "docs" / "licences.md", folder / "README.md")
    lines = []
    for part in [_python(), *_packages(files), *_system_libraries(files)]:
        if part.name.lower().replace("-", "_") in _QT:
            where = "LGPL-3.0.txt, GPL-3.0.txt, Qt-third-party.txt"
        else:
            where = f"{part.name}.txt"
            (folder / where).write_text(_joined(part), "utf-8")
        lines.append(f"{part.name} {part.version}: {where}\n")
    (folder / "CONTENTS.txt").write_text("".join(lines), "utf-8")


def _joined(part: Part) -> str:
    if not part.notices:
        raise SetupError(f"{part.name} would be bundled, but its licence cannot be found.")
    return "\n\n".join(path.read_text("utf-8", "replace") for path in part.notices)


def _python() -> Part:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    found = [path for place in places if (path := place / "LICENSE.txt").is_file()]
    return Part("Python", platform.python_version(), found[:1])


def _packages(files: set[Path]) -> Iterator[Part]:
    files = {file.resolve() for file in files}
    for package in sorted(distributions(), key=lambda each: each.name.lower()):
        site = Path(str(package.locate_file(""))).resolve()
        own = (site / path for path in package.files or ())
        # PyInstaller's own code starts the bundle.
        bundled = package.name == "pyinstaller" or not files.isdisjoint(own)
        if bundled and package.name != "battledeck":
            yield Part(package.name, package.version, _notices_of(package))


def _notices_of(package: Distribution) -> list[Path]:
    return [
        Path(str(path.locate()))
        for path in package.files or ()
        if path.parts[0].endswith(".dist-info") and _NOTICE.search(str(path))
    ]


def _system_libraries(files: set[Path]) -> list[Part]:
    """Those that Linux's package manager put on the machine that builds."""
    libraries = (
        f.resolve() for f in files if re.match(r"lib.*\.so", f.name) and "python" not in f.name
    )
    found = (_owner_of(f) for f in libraries if str(f).startswith(_SYSTEM_FOLDERS))
    return sorted({part.name: part for part in found}.values())


def _owner_of(library: Path) -> Part:
    if shutil.which("dpkg-query"):
        # It knows a library by the folder that it was packed for, which may be /lib or /usr/lib.
        name = _ask("dpkg-query", "--search", f"*/{library.parent.name}/{library.name}").split(":")[
            0
        ]
        version = _ask("dpkg-query", "--show", "--showformat=${Version}\n", name).split("\n")[0]
        notices = [Path("/usr/share/doc", name, "copyright")]
    else:
        query = "rpm", "--query", "--file", str(library)
        name, _, version = _ask(*query, "--queryformat=%{NAME} %{VERSION}").partition(" ")
        notices = [Path(line) for line in _ask(*query, "--licensefiles").splitlines()]
    return Part(name or library.name, version, [path for path in notices if path.is_file()])


def _ask(*command: str) -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return ""
