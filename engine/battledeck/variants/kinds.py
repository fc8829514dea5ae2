"""The three kinds of duel, between which a player chooses wherever one is fought."""

from typing import Literal, NamedTuple

DuelKind = Literal["cards", "effort", "pass"]


class Form(NamedTuple):
    ruleset: str
    caption: str
    one: str
    """As in "fought as a pass"."""
    many: str
    about: str


KINDS: dict[DuelKind, Form] = {
    "cards": Form("duel", "Cards", "a card duel", "card duels", "Two decks race on one clock."),
    "effort": Form(
        "effort",
        "Effort",
        "an effort duel",
        "effort duels",
        "Deal cards to orders, for two rounds.",
    ),
    "pass": Form("pass", "Pass", "a pass", "passes", "Run the ranges, launching as you go."),
}
