"""A value that tomlkit writes as it is given, and so need not take apart."""

from tomlkit.items import Item, Trivia


class Verbatim(Item):
    def __init__(self, text: str) -> None:
        super().__init__(Trivia())
        self._text = text

    def as_string(self) -> str:
        return self._text
