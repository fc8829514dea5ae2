"""Refuses TOML that is within the size limit, but would take long or much memory to parse."""

import re

from battledeck.core.errors import Invalid
from battledeck.core.limits import CONDITION_DEPTH, TOML_MARKS

TOO_DEEP = (
    f"its lists or tables are nested too deeply. The limit for a condition is {CONDITION_DEPTH}"
)
_LONGEST_WORD = 1000
_LONGEST_KEY = CONDITION_DEPTH + 12
# Each matches to the end of an unclosed text, so that no part of a file is searched twice.
_TEXT = re.compile(
    r'"""(?:[^"\\]++|\\.?|"(?!""))*+"{0,5}|"(?:[^"\\\n]++|\\.?)*+"?'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*+",
    re.DOTALL,
)
_LONG_WORD = re.compile(rf"(?<!\w)\w{{{_LONGEST_WORD + 1}}}")
_LONG_KEY = re.compile(rf"\.(?:[^.,=\n]*+\.){{{_LONGEST_KEY}}}")


def weigh_toml(text: str) -> None:
    if len(text) <= _LONGEST_WORD:
        return
    marks = text.count("\\") + text.count("\n")
    if marks <= TOML_MARKS:
        bare, texts = _TEXT.subn("_", text, TOML_MARKS + 1)
        marks = max(texts, marks + sum(map(bare.count, ",=[.")))
    if marks > TOML_MARKS:
        raise Invalid("", f"it has more lines and values than the limit of {TOML_MARKS:,}")
    if _LONG_WORD.search(bare):
        raise Invalid("", f"a key or number is longer than the limit of {_LONGEST_WORD} characters")
    if _LONG_KEY.search(bare):
        raise Invalid("", TOO_DEEP)
