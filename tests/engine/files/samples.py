"""The format-1 fixtures, as text to vary."""

from pathlib import Path

FIXTURES = Path(__file__).parents[2] / "fixtures" / "format-1"
DOCUMENTS = (
    "ship.toml",
    "module.toml",
    "tuning.toml",
    "scenario.toml",
    "officer-card.toml",
    "doctrine.toml",
    "mission.toml",
    "duel.toml",
)


def sample(name, old="", new=""):
    text = (FIXTURES / name).read_text(encoding="utf-8")
    assert old in text
    return text.replace(old, new, 1)


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path
