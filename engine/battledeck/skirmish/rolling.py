"""Makes up a species or an animal, from one of the tables' rolls."""

from collections import Counter
from collections.abc import Mapping, Sequence
from types import MappingProxyType

from battledeck.core.dice import Dice
from battledeck.core.errors import Refused, suggestion
from battledeck.core.fields import LONGEST_NAME
from battledeck.skirmish import building
from battledeck.skirmish.attributes import ATTRIBUTES, HIGHEST, Attribute
from battledeck.skirmish.character import Character
from battledeck.skirmish.tables import Outcome, Roll, Table
from battledeck.skirmish.tuning import Catalogue

_LONGEST_TEXT = 2000


def rolled(
    roll_id: str, catalogue: Catalogue, dice: Dice, picks: Mapping[str, int] = MappingProxyType({})
) -> Character:
    """`picks` gives the place of the outcome, from 0, for any steps that are not left to chance."""
    book = catalogue.book
    if (roll := book.rolls.get(roll_id)) is None:
        raise Refused(f'There is no roll "{roll_id}". {suggestion(roll_id, book.rolls)}')
    for step, place in picks.items():
        if step not in roll.steps:
            raise Refused(f'{roll.name} has no step "{step}". {suggestion(step, roll.steps)}')
        if not 0 <= place < len(roll.steps[step]):
            raise Refused(f'The outcomes of "{step}" run from 0 to {len(roll.steps[step]) - 1}.')
    # Picked steps are rolled too, so that picking one leaves the rest as they fell.
    chosen = {step: _weighted(outcomes, dice) for step, outcomes in roll.steps.items()}
    chosen |= {step: roll.steps[step][place] for step, place in picks.items()}
    outcomes, plain = list(chosen.values()), Character(roll.name, (roll.archetype,))
    told = " ".join(f"{step_name(step)}: {each.name}." for step, each in chosen.items())
    return Character(
        _name(roll, dice),
        plain.archetypes,
        _traits(plain, outcomes, book),
        _changes(plain, outcomes, book),
        figure=next((each.figure for each in reversed(outcomes) if each.figure), ""),
        text=told[:_LONGEST_TEXT],
    )


def step_name(step: str) -> str:
    return step.replace("-", " ").capitalize()


def _weighted(outcomes: Sequence[Outcome], dice: Dice) -> Outcome:
    return dice.choice([outcome for outcome in outcomes for _ in range(outcome.weight)])


def _name(roll: Roll, dice: Dice) -> str:
    syllables = dice.shuffled(roll.syllables)[: 2 + dice.below(2)]
    return "".join(syllables).capitalize()[:LONGEST_NAME] or roll.name


def _traits(plain: Character, outcomes: Sequence[Outcome], book: Table) -> tuple[str, ...]:
    """None past its last level."""
    given = Counter(building.traits(plain, book))
    taken = Counter(id for outcome in outcomes for id in outcome.traits)
    room = Counter({id: book.traits[id].levels for id in taken}) - given
    return tuple((taken & room).elements())


def _changes(plain: Character, outcomes: Sequence[Outcome], book: Table) -> dict[Attribute, int]:
    """They take no attribute below 1: whatever is rolled can still move, think and fight."""
    changes = {}
    for id, base in zip(ATTRIBUTES, building.unchanged(plain, book), strict=True):
        value = base + sum(outcome.changes.get(id, 0) for outcome in outcomes)
        if change := max(min(1, base), min(HIGHEST, value)) - base:
            changes[id] = change
    return changes
