"""The manual's pages, cut into sections at their headings."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QTextBlock, QTextDocument

from battledeck.files.places import bundled

_TECHNICAL = ("api", "balance", "performance", "architecture", "testing", "lessons", "licences")
"""They are there for the links that lead to them. A search leaves them out."""


class Section(NamedTuple):
    page: str
    heading: str
    level: int
    anchor: str
    start: int
    """Where its heading is, in characters of its page's document."""
    text: str
    """From there to the next heading."""


class Page(NamedTuple):
    name: str
    source: str
    sections: tuple[Section, ...]

    @property
    def title(self) -> str:
        return self.sections[0].heading

    @property
    def pictures(self) -> list[str]:
        return re.findall(r"!\[.*?\]\((.*?)\)", self.source)

    @property
    def technical(self) -> bool:
        return self.name in _TECHNICAL


def blocks_of(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def read_page(path: Path) -> Page:
    """By Qt's own parser, so that a place in a section is the same place in the page on show."""
    source, document = path.read_text("utf-8"), QTextDocument()
    document.setMarkdown(source)
    text, seen, sections = document.toPlainText(), Counter[str](), []
    headings = [block for block in blocks_of(document) if block.blockFormat().headingLevel()]
    headings = headings or [document.begin()]
    for block, end in zip(headings, [*(h.position() for h in headings[1:]), None], strict=True):
        # Anchors are made as GitHub makes them, so that a link works in both places.
        slug = re.sub(r"[^\w\- ]", "", block.text().lower()).replace(" ", "-")
        anchor = f"{slug}-{seen[slug]}" if seen[slug] else slug
        seen[slug] += 1
        start, level = block.position(), block.blockFormat().headingLevel()
        sections.append(Section(path.stem, block.text(), level, anchor, start, text[start:end]))
    return Page(path.stem, source, tuple(sections))


@cache
def pages() -> Mapping[str, Page]:
    """The index, then the pages in the order of its tables, then any others."""
    paths = sorted(bundled("docs").glob("*.md"))
    rows = re.findall(r"(?m)^\|.*", (bundled("docs") / "index.md").read_text("utf-8"))
    order = ["index", *re.findall(r"\((\w+)\.md\)", "".join(rows)), *(p.stem for p in paths)]
    paths.sort(key=lambda path: order.index(path.stem))
    return {path.stem: read_page(path) for path in paths}


def linked(link: str, origin: str) -> Section | None:
    """Where a link on a page leads, if that is in the manual."""
    file, _, anchor = link.partition("#")
    page = pages().get(file.removeprefix("./").removesuffix(".md") or origin)
    return next((s for s in page.sections if anchor in ("", s.anchor)), None) if page else None


def section_on(topic: str) -> Section:
    """By its heading, or by a link where pages share one. Failing that, the first of all."""
    sections = [section for page in pages().values() for section in page.sections]
    named = (section for section in sections if section.heading.casefold() == topic.casefold())
    return next(named, None) or linked(topic, "") or sections[0]
