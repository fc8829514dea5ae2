"""A realm's colour in the theme."""

from battledeck.conquest.state import ConquestView


def tone(view: ConquestView, seat: int | None) -> str:
    return "muted" if seat is None else f"side{seat}"
