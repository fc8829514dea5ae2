"""Which puzzles and campaigns this player has won. They are known by their titles."""

from hashlib import sha256

from battledeck_qt.shell import settings


def _key(title: str) -> str:
    """A title may hold a slash, which a key would take for a folder."""
    return f"solved/{sha256(title.encode()).hexdigest()[:16]}"


def has_won(title: str) -> bool:
    return bool(settings.recall_text(_key(title)))


def mark_won(title: str) -> None:
    settings.remember(_key(title), title)
