"""What pip cannot supply on Linux, and the Debian and Ubuntu packages that do."""

import importlib.util
import os
import platform
import shutil
import subprocess
import sys

from pinned_venv import SetupError

Needs = dict[str, str]
"""From a shared library, a program or `ensurepip` to the package that holds it."""

# These two tables are what Qt's libraries and its offscreen and xcb plugins link to directly,
# less what the wheel brings and what apt itself cannot run without.
QT_LIBRARIES: Needs = {
    "libdbus-1.so.3": "libdbus-1-3",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libGL.so.1": "libgl1",
    # Named libglib2.0-0t64 since Ubuntu 24.04 and Debian 13, where apt still finds it by this name.
    "libglib-2.0.so.0": "libglib2.0-0",
    "libX11.so.6": "libx11-6",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11_LIBRARIES: Needs = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
POINTER_TOOLS: Needs = {"Xvfb": "xvfb", "xauth": "xauth", "xdotool": "xdotool"}
# Plain python3-venv serves only the distribution's default Python, which may not be this one.
VENV_MODULE: Needs = {"ensurepip": f"python3.{sys.version_info.minor}-venv"}

APT_INSTALL = ["apt-get", "install", "-y", "--no-install-recommends"]


def provide(required: Needs, optional: Needs) -> None:
    """Install what is missing if root, and otherwise say how. Only `required` can stop us."""
    if platform.system() != "Linux":
        return
    missing = _missing(required | optional)
    if not missing:
        return
    if not _is_debian():
        # Other systems may supply these in ways that we cannot see, so let the command try.
        print(f"Not found: {', '.join(missing)}. Install them if this fails.", file=sys.stderr)
        return
    if _is_root():
        _install(sorted(missing.values()))
        missing = _missing(missing)
    if missing.keys() & required.keys():
        raise SetupError(f"System packages are missing. Run this, then retry:\n{_advice(missing)}")
    if missing:
        notice = "Carrying on without some system packages. To add them:"
        print(notice, _advice(missing), sep="\n", file=sys.stderr)


def _missing(needs: Needs) -> Needs:
    return {name: package for name, package in needs.items() if not _is_present(name)}


def _is_present(name: str) -> bool:
    if name in VENV_MODULE:
        importlib.invalidate_caches()  # apt may have just added it
        return importlib.util.find_spec(name) is not None
    if ".so." not in name:
        return shutil.which(name) is not None
    try:
        import ctypes
    except ImportError:  # a Python built without libffi cannot tell, so leave it to Qt
        return True
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True


def _is_debian() -> bool:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return False
    family = [release.get("ID"), *release.get("ID_LIKE", "").split()]
    return "debian" in family or "ubuntu" in family


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _install(packages: list[str]) -> None:
    print("Installing system packages:", *packages, file=sys.stderr)
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    # Exit codes are ignored: one dead source fails an update that is otherwise good enough,
    # and the caller looks again at what is missing.
    for command in (["apt-get", "update"], [*APT_INSTALL, *packages]):
        subprocess.call([*command, "-qq"], env=env, stdin=subprocess.DEVNULL, stdout=sys.stderr)


def _advice(missing: Needs) -> str:
    sudo = "" if _is_root() else "sudo "
    install = " ".join([*APT_INSTALL, *sorted(missing.values())])
    return f"  {sudo}apt-get update && {sudo}{install}"


if __name__ == "__main__":  # for a machine on which the rest is not run as root
    try:
        provide(QT_LIBRARIES | X11_LIBRARIES | VENV_MODULE, POINTER_TOOLS)
    except SetupError as error:
        sys.exit(str(error))
