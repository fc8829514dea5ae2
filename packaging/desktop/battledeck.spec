# PyInstaller's recipe, which bundle.py runs with the project installed.

import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.append(str(Path(SPECPATH).parent))

import bundle_contents
import bundle_icons
import bundle_notices

VERSION = version("battledeck")
WORK = Path(workpath)

analysis = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    datas=collect_data_files("battledeck") + copy_metadata("battledeck"),
    hiddenimports=[
        *collect_submodules("battledeck"),
        *collect_submodules("battledeck_qt"),
        *bundle_contents.HIDDEN_MODULES,
    ],
    excludes=list(bundle_contents.UNUSED_MODULES),
    # The LGPL asks that these can be replaced, so no part of them goes inside the program.
    module_collection_mode={"PySide6": "py", "shiboken6": "py"},
)
files = bundle_contents.wanted(analysis.binaries + analysis.datas)
bundle_notices.write(WORK / "licences", [source for _, source, _ in [*analysis.pure, *files]])
icon = bundle_icons.write(WORK, sys.platform)
archive = PYZ(analysis.pure)
scripts = analysis.scripts
if sys.platform == "linux":
    # This hook would load Qt into every command and worker. The wheel finds its plugins without it.
    scripts = [script for script in scripts if script[0] != "pyi_rth_pyside6"]


def program(name, **options):
    return EXE(archive, scripts, name=name, exclude_binaries=True, icon=icon, **options)


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = bundle_contents.version_numbers(VERSION)
    words = {
        "ProductName": "Battledeck",
        "FileDescription": "Battledeck",
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "LegalCopyright": bundle_notices.COPYRIGHT,
    }
    strings = [info.StringStruct(key, value) for key, value in words.items()]
    # US English, in Unicode.
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([info.StringTable("040904B0", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])]),
        ],
    )


if sys.platform == "win32":
    # There, a program either always has a console or never prints to one.
    programs = [
        program("Battledeck", console=False, version=windows_version()),
        program("battledeck-cli", console=True, version=windows_version()),
    ]
else:
    programs = [program("battledeck", console=sys.platform != "darwin")]
folder = COLLECT(*programs, files, name="Battledeck")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Battledeck.app",
        icon=icon,
        version=VERSION,
        bundle_identifier="org.battledeck.Battledeck",
        info_plist={
            "LSApplicationCategoryType": "public.app-category.strategy-games",
            "NSHumanReadableCopyright": bundle_notices.COPYRIGHT,
        },
    )
