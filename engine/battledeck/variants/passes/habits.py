"""Simple ways to fight a run, from which guesses at an enemy and the computer's plans are made."""

from typing import NamedTuple

from battledeck.variants.passes import systems
from battledeck.variants.passes.commands import Attack, Launch
from battledeck.variants.passes.state import Craft, Run
from battledeck.variants.passes.systems import cost, reaches, salvo


class Habit(NamedTuple):
    share: float = 1
    """Of each round's capacity that goes to weapons. One card is always allowed."""
    wait: int = 0
    """For how many rounds it holds its fire."""


def launches(craft: Craft, run: Run, habit: Habit) -> tuple[Launch, ...]:
    """Round by round, it launches first whatever has fewest chances left, and then the best buy."""
    modules, figures = craft.ship.modules, craft.figures
    held = {index: modules[index].cards for index in systems.weapons(craft)}
    chances = {i: [n for n, at in enumerate(run, 1) if reaches(modules[i], at)] for i in held}
    room, planned = systems.capacity(craft), []
    # Boarders come last, so their share is set aside first.
    troops = [index for index in held if modules[index].type.troops and chances[index]]
    aside = min(room, sum(held[index] * cost(modules[index], figures) for index in troops))
    reserve = craft.rig.reserve - aside

    def urgency(index: int) -> tuple[bool, float]:
        module = modules[index]
        return index not in troops, -salvo(module) / cost(module, figures) / len(chances[index])

    for number, range in enumerate(run, 1):
        if range == "contact":
            reserve, aside = reserve + aside, 0
        left, allowed = min(room, reserve), habit.share * room
        due = sorted((index for index in held if number in chances[index]), key=urgency)
        for index in due:
            chances[index].remove(number)
            each = cost(modules[index], figures)
            wanted = max(int(allowed // each), int(allowed == habit.share * room))
            if number > habit.wait and (cards := min(held[index], left // each, wanted)) > 0:
                planned.append(Launch(number, index, cards))
                held[index] -= cards
                price = cards * each
                left, allowed, reserve = left - price, allowed - price, reserve - price
    return tuple(sorted(planned))


def threats(enemy: Craft, run: Run) -> tuple[int, ...]:
    """Its weapons: first, those whose loss would spare the most for each hit."""

    def danger(index: int) -> float:
        module = enemy.ship.modules[index]
        useful = 1 if any(reaches(module, range) for range in run) else 0.3
        return useful * module.cards * salvo(module) / ((enemy.rig.armour[index] or 0) + 1)

    return tuple(sorted(systems.weapons(enemy), key=danger, reverse=True))


def attack(craft: Craft, enemy: Craft, run: Run, habit: Habit) -> Attack:
    return Attack(craft.ship.id, launches(craft, run, habit), threats(enemy, run))
