"""Linked battles and boarding actions, with a dock between. The names exported here are public."""

from battledeck.campaign.commands import (
    Assign,
    Fit,
    Heal,
    Hire,
    Launch,
    Mend,
    Patch,
    Post,
    Rebuild,
    Retire,
    Retry,
    Sell,
    Strip,
)
from battledeck.core.nesting import Leave

__all__ = [
    "Assign",
    "Fit",
    "Heal",
    "Hire",
    "Launch",
    "Leave",
    "Mend",
    "Patch",
    "Post",
    "Rebuild",
    "Retire",
    "Retry",
    "Sell",
    "Strip",
]
