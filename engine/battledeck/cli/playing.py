"""Commands in which the computer plays: play and sim."""

import os
import sys
from dataclasses import asdict
from time import perf_counter
from typing import Any

import click

from battledeck.board import Shape
from battledeck.cli.designs import HANDLINGS, find_designs
from battledeck.cli.output import json_option, open_library, print_json, print_table
from battledeck.core.batches import play_many, tally
from battledeck.core.driver import play_on, seat_bots
from battledeck.core.game import Game
from battledeck.core.ruleset import DEFAULT_LEVEL, Ruleset
from battledeck.files.games import begin, is_save, load, prepare
from battledeck.files.saves import Seating
from battledeck.rulesets import RULESETS, AnyBot

_SEED = click.IntRange(-(2**63), 2**63 - 1)


def _levels(_: click.Context, __: click.Parameter, value: str) -> list[str]:
    return [AnyBot(level.strip().lower(), 0).name for level in value.split(",")]


_ai_option = click.option(
    "--ai",
    "levels",
    default=DEFAULT_LEVEL,
    callback=_levels,
    metavar="A[,B...]",
    help="easy, normal or hard, for all seats or for each. Add a temperament as in hard:sniper.",
)


@click.command()
@click.argument("scenario_or_save")
@click.option("--seed", type=_SEED, metavar="N", help="0 by default. A save keeps its own dice.")
@_ai_option
@click.option("--rounds", type=click.IntRange(0), metavar="N", help="Stop after N more rounds.")
@click.option("--save", "save_to", metavar="FILE", help="Save the game when it stops.")
@json_option
def play(
    scenario_or_save: str,
    seed: int | None,
    levels: list[str],
    rounds: int | None,
    save_to: str | None,
    as_json: bool,
) -> None:
    """Let the computer play every seat of one game."""
    if is_save(scenario_or_save):
        game = load(scenario_or_save)
        if seed is not None:
            game.seating = Seating(game.seating.players, seed)
    else:
        library = open_library(scenario_or_save)
        game = begin(*prepare(library.lookup(scenario_or_save, "scenario"), library), seed or 0)
    if rounds is None and game.status.endless and not game.finished:
        raise click.UsageError(f"{game.status.title} is endless. Give --rounds N.")
    play_on(game, seat_bots(game, levels, game.seating.seed), rounds)
    if save_to is not None:
        game.save(save_to)

    status = game.status
    if as_json:
        print_json(
            {
                "finished": game.finished,
                "winners": game.winners,
                "rounds": game.rounds,
                "digest": game.digest(),
                "seats": status.seats,
            }
        )
    elif status.outcome is None:
        click.echo(f"{status.title}: stopped before {status.round_name} {status.round}.")
    else:
        winners = " and ".join(status.seats[seat] for seat in game.winners)
        verdict = f"won by {winners}" if winners else "drawn"
        when = f"{status.round_name} {game.rounds}"
        click.echo(f"{status.title}: {verdict} in {when}. {status.outcome.reason}")


@click.command()
@click.argument("first", metavar="A|SCENARIO")
@click.argument("second", metavar="[B]", required=False)
@click.option(
    "--battles", type=click.IntRange(1, 10**6), default=100, metavar="N", show_default=True
)
@click.option("--seed", type=_SEED, default=0, metavar="N")
@click.option(
    "--jobs", type=click.IntRange(1, 60), default=1, metavar="N", help="Processes to use."
)
@_ai_option
@click.option(
    "--board", type=click.Choice(["hex", "square"], case_sensitive=False), help="For A B."
)
@json_option
def sim(
    first: str,
    second: str | None,
    battles: int,
    seed: int,
    jobs: int,
    levels: list[str],
    board: Shape | None,
    as_json: bool,
) -> None:
    """Play many battles of a scenario, or between two sides of designs joined by +."""
    ruleset, setup = _matchup(first, second, board)
    opening = Game.start(ruleset, setup, seed)
    if opening.status.endless:
        raise click.UsageError(f"{first} is endless. Give it a turn_limit.")
    seat_bots(opening, levels, seed)  # Refuses a wrong number of levels before any work starts.
    sides = opening.status.seats if second is None else (first, second)

    began = perf_counter()
    results = play_many(ruleset, setup, levels, games=battles, seed=seed, jobs=jobs)
    with click.progressbar(
        results, battles, file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        total = tally(bar, len(sides))
    seconds = perf_counter() - began

    if as_json:
        print_json({**asdict(total), "seconds": seconds, "seats": sides})
        return
    if len(set(levels)) > 1:
        sides = tuple(f"{side} ({level})" for side, level in zip(sides, levels, strict=True))
    rivals = (seat for seat in range(len(sides)) if seat not in opening.status.extras)
    counts = [*((sides[seat], total.wins[seat]) for seat in rivals), ("Drawn", total.draws)]
    print_table(("Side", "Battles", "Share"), ((s, n, f"{n / battles:.1%}") for s, n in counts))
    length = f"{total.mean_rounds:.1f} {opening.status.round_name}s on average"
    click.echo(f"\n{length}; {total.cards} cards in {seconds:.1f} s.")


def _matchup(first: str, second: str | None, board: Shape | None) -> tuple[Ruleset, Any]:
    library = open_library(*_names(first), *_names(second or ""))
    if second is None:
        ruleset, setup = prepare(library.lookup(first, "scenario"), library)
        shape = setup.board.shape if hasattr(setup, "board") else None
        if board and board != shape:
            drawn = f"is drawn on a {shape} board" if shape else "has no board"
            raise click.UsageError(f"{first} {drawn}. --board is for A B.")
        return ruleset, setup
    ours = _names(first)
    designs = find_designs(library, [*ours, *_names(second)])
    name, sides = designs[0].kind.ruleset, (designs[: len(ours)], designs[len(ours) :])
    return RULESETS[name], HANDLINGS[name].face_off(library, *sides, board or "hex")


def _names(side: str) -> list[str]:
    """A file's own name may hold a plus sign."""
    return [side] if os.path.isfile(side) else [name.strip() for name in side.split("+")]  # noqa: PTH113
