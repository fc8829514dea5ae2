"""Where to begin, in a career that opens with several systems on show."""

from battledeck.core.words import count, series
from battledeck.voyage.counsel import guides
from battledeck.voyage.counsel.goods.supplies import secrets_near
from battledeck.voyage.counsel.telling.lines import Line, Link
from battledeck.voyage.counsel.wording import shown, star_name
from battledeck.voyage.state import CareerView

_REST = "The other pages on the left can wait. Each gets a badge when it wants you."


def first_steps(view: CareerView) -> list[Line]:
    """None after the first turn, or if the systems are to be met one by one."""
    if not (view.own and view.world.turn == 1 and guides.met(view)) or view.status.outcome:
        return []
    lines = []
    for secret in secrets_near(view, view.own.star, "exploration")[:1]:
        star = star_name(view, secret.star)
        words = f"For money, mine the {count(secret.units, 'unit')} of {secret.ore} at {star}."
        lines.append(Line(words, "ore", links=[Link("star", secret.star, f"Show {star}")]))
    standings = view.world.peoples.influence[view.seat] if shown(view, "peoples") else {}
    if friends := [people for people, influence in standings.items() if influence > 0]:
        names = series(view.setup.gazetteer.culture[people].name for people in friends[:3])
        words = f"Ask the pods of the {names} for boons. They owe you."
        lines.append(Line(words, "pod", links=[Link("peoples", friends[0], "See their pods")]))
    return lines and [*lines, Line(_REST, "suggest")]
