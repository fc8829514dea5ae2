"""What any ruleset asks of a command before it reads it."""

from typing import TypeVar

import msgspec

from battledeck.core.errors import Refused

Command = TypeVar("Command")


def typed(command: Command) -> Command:
    """With tuples wherever a program has given lists. A field of the wrong type is refused."""
    try:
        # Unlike a plain conversion, this also stops numbers and text that no save could hold.
        return msgspec.msgpack.decode(msgspec.msgpack.encode(command), type=type(command))
    except (ValueError, TypeError, OverflowError, RecursionError, msgspec.MsgspecError) as error:
        raise Refused(f"The command is malformed: {error}.") from error
