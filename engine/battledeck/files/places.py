"""Where the product's data and the user's own files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent


def bundled(folder: str) -> Path:
    """`assets`, `resources` or `docs`: inside an installed package, or else in the checkout."""
    packed = _PACKAGE / "_data"
    return (packed if packed.is_dir() else _PACKAGE.parent.parent) / folder


def home() -> Path:
    """The user's designs, saves and settings."""
    if override := os.environ.get("BATTLEDECK_HOME"):
        return Path(override).expanduser().absolute()
    return platformdirs.user_data_path("battledeck", appauthor=False)


def autosaves_folder() -> Path:
    return home() / "autosaves"
