"""Fleet battles. The names exported here are public, for people who write their own bots."""

from battledeck.fleet.cards import (
    Close,
    EmergencyPower,
    Fire,
    Follow,
    GoTo,
    Move,
    Open,
    Prime,
    Rebalance,
    Repair,
    Replenish,
    Show,
    Wait,
)
from battledeck.fleet.commands import Commit, Concede, Order

__all__ = [
    "Close",
    "Commit",
    "Concede",
    "EmergencyPower",
    "Fire",
    "Follow",
    "GoTo",
    "Move",
    "Open",
    "Order",
    "Prime",
    "Rebalance",
    "Repair",
    "Replenish",
    "Show",
    "Wait",
]
