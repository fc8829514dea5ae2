"""The `normal` computer player."""

from battledeck.core.dice import Dice
from battledeck.skirmish.attack import exchange
from battledeck.skirmish.commands import Command, EndTurn
from battledeck.skirmish.odds import attack_odds
from battledeck.skirmish.options import affected, candidates, choices, hindrance, options
from battledeck.skirmish.state import SkirmishView


class NormalBot:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    def choose(self, view: SkirmishView) -> list[Command]:
        scene = view.scene
        if view.seat not in view.status.to_act:
            return []
        dice = Dice(self.seed, scene.round, scene.cards_played)
        fighter = (
            dice.choice(scene.waiting(view.seat))
            if scene.active is None
            else scene.fighters[scene.active]
        )
        ready = [
            option for option in options(scene, fighter) if not hindrance(scene, fighter, option)
        ]
        attacks = [
            (
                sum(
                    attack_odds(exchange(scene, fighter, t, attack)).mean
                    for t in affected(scene, fighter, option, cells)
                ),
                option.command(fighter, cells),
            )
            for option in ready
            if (attack := option.attack)
            for cells in choices(scene, fighter, option)
        ]
        if attacks:
            return [max(attacks, key=lambda entry: entry[0])[1]]
        enemies, grid = scene.enemies(view.seat), scene.board.grid
        for option in ready:
            if option.ability.move and enemies:
                cells = dice.shuffled(candidates(scene, fighter, option))
                best = min(cells, key=lambda cell: min(grid.range(cell, e.cell) for e in enemies))
                return [option.command(fighter, (best,))]
        return [EndTurn(fighter.id)]
