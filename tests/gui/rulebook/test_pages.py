import re
from pathlib import Path

from PySide6.QtGui import QTextDocument

from battledeck.files.places import bundled
from battledeck_qt.rulebook.page_view import runs_of
from battledeck_qt.rulebook.pages import blocks_of, linked, pages, read_page, section_on


def links_of(page):
    document = QTextDocument()
    document.setMarkdown(page.source)
    for block in blocks_of(document):
        for _, look in runs_of(block):
            yield look.toImageFormat().name() if look.isImageFormat() else look.anchorHref()


def leads_somewhere(link, page):
    picture = link.endswith(".png") and (bundled("docs") / link).is_file()
    return picture or link.startswith("https://") or linked(link, page.name)


def test_every_page_of_the_docs_is_there_and_every_link_leads_somewhere(qapp):
    assert set(pages()) == {path.stem for path in bundled("docs").glob("*.md")}
    links = [(link, page) for page in pages().values() for link in links_of(page) if link]
    assert len(links) > 50
    assert [(link, page.name) for link, page in links if not leads_somewhere(link, page)] == []
    assert not linked("rules.md#no-such-rule", "guide")
    assert not linked("no-such-page.md", "guide")


def test_the_readme_and_the_index_lead_to_every_page(qapp):
    root = Path(__file__).parents[3]
    links = re.findall(r"\]\((.*?)\)", (root / "README.md").read_text("utf-8"))
    assert [link for link in links if not (root / link.partition("#")[0]).is_file()] == []
    assert all(linked(link.removeprefix("docs/"), "") for link in links if "#" in link)
    assert {f"docs/{name}.md" for name in pages()} <= set(links)
    assert {f"{name}.md" for name in pages()} - {*links_of(pages()["index"])} == {"index.md"}


def test_a_page_is_cut_at_its_headings_and_not_at_comments_in_code(qapp, tmp_path):
    (path := tmp_path / "page.md").write_text(
        "# Top\n\n```\n# ships/a.toml\n```\n\n## A `b.c`, d\n\nOne.\n\n## A `b.c`, d\n\nTwo.\n"
    )
    sections = read_page(path).sections
    assert [section.anchor for section in sections] == ["top", "a-bc-d", "a-bc-d-1"]
    assert sections[1].text == "A b.c, d\nOne.\n"


def test_a_topic_means_the_rule_unless_it_names_a_page(qapp):
    assert section_on("conditions").page == "rules"
    assert section_on("formats.md#conditions").page == "formats"
    assert section_on("No such thing") == section_on("") == pages()["index"].sections[0]
