"""What any ruleset asks of a command before it reads it."""

from typing import TypeVar

import msgspec

from battledeck.core.errors import Refused

Command = TypeVar("Command")


def typed(command: Command) -> Command:
    """With tuples wherever a program has given lists. A field of the wrong type is refused."""
    try:
        return msgspec.convert(msgspec.to_builtins(command), type(command))
    except (msgspec.ValidationError, TypeError) as error:
        raise Refused(f"The command is malformed: {error}.") from error
