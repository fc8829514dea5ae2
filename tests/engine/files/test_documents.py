import re
import shutil
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battledeck import BadFile
from battledeck.files.documents import read_document
from battledeck.files.library import Library
from battledeck.fleet.design import Shield
from tests.engine.files.samples import DOCUMENTS, FIXTURES, sample, write


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    """Reads and verifies some content, as a file beside the sample ship."""
    folder = tmp_path_factory.mktemp("documents")
    shutil.copy(FIXTURES / "ship.toml", folder)
    library = Library([FIXTURES.parents[2] / "resources"])
    return lambda content: library.lookup(str(write(folder / "mine.toml", content))).value


@pytest.mark.parametrize("name", DOCUMENTS)
@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding_and_line_ending_reads_the_same(read, name, encoding):
    for ending in ("\n", "\r\n", "\r"):
        assert read(sample(name).replace("\n", ending).encode(encoding)) == read(sample(name))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('kind = "ship"', ""),
        ('kind = "ship"', 'Kind = " SHIP "'),
        ("format = 1", 'FORMAT = "1"'),
        ('"Éclair"', '"  Éclair "'),
        ('colour = "blue"', 'Color = "Blue"'),
        ("armour = 6", "armor = 6.0"),
        ("hull = 40", 'hull = " 40 "'),
        ("hull = 40", "\N{NO-BREAK SPACE}hull\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}40"),
        ('"5+"', "5"),
        ('"5+"', '"5"'),
        ("defence_names", '"Defense names"'),
        ("X1 =", "x1 ="),
        ('"beam"', '" Beam"'),
        ('"beam"', '"\N{FULLWIDTH LATIN SMALL LETTER B}eam"'),
        ('type = "shield"', 'type = "shield", arcs = "Fore"'),
    ],
)
def test_other_ways_to_type_a_ship_read_the_same(read, old, new):
    assert read(sample("ship.toml", old, new)) == read(sample("ship.toml"))


def test_one_number_of_layers_serves_every_quadrant_and_no_save_is_none(read):
    assert read(sample("ship.toml", "[3, 2, 1, 2]", '"3"')).shield == Shield(4, 3)
    assert read(sample("ship.toml", '"5+"', '"None"')).deflector == 7


def test_a_no_break_space_in_a_name_is_kept(read):
    name = "Le\N{NO-BREAK SPACE}Fort"
    assert read(sample("ship.toml", "Éclair", name)).name == name


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("ship", "hull =", "hul =", '"hul" is not a known key. Did you mean "hull"?'),
        ("ship", "hull = 40", "hull = 40\nHull = 9", '"hull" is given twice'),
        ("ship", "hull = 40", "hull = 0", "hull: it must be at least 1, not 0"),
        ("ship", "hull = 40", "hull = 4.5", "hull: expected a whole number, but found 4.5"),
        ("ship", "hull = 40", "hull = nan", "hull: expected a whole number"),
        ("ship", "hull = 40", "hull = true", "hull: expected a whole number, but found true"),
        ("ship", "hull = 40", "hull = forty", "not valid TOML: Invalid value (at line 11"),
        ("ship", '"blue"', "“blue”", "straight quotes"),
        ("ship", '"blue"', '"bleu"', 'colour: "bleu" is not a choice here. Did you mean "blue"?'),
        ("ship", 'class = "cruiser"', "", '"class" is missing'),
        ("ship", '"beam"', '"baem"', 'modules[2].type: there is no module "baem"'),
        ("ship", "tech = 2", "tech = 7", "modules[2].tech: it must be at most 6"),
        ("ship", "[3, 2, 1, 2]", "[3, 2]", "shield.layers: the number of entries"),
        ("ship", "G2 =", "gold =", "ore.gold: an ore is a letter and a tech level"),
        ("ship", "format = 1", "format = 2", "newer Battledeck"),
        ("ship", "format = 1", "```toml\nformat = 1", "Remove the ``` lines"),
        ("ship", "hull = 40", "hull = " + "[" * 5000, "nested too deeply"),
        ("ship", '"ship"', '"shop"', 'Did you mean "ship"?'),
        ("module", 'role = "weapon"', 'role = "defence"', 'only a module with role = "weapon"'),
        ("module", "[1, 1,", "[0, 1,", "weapon.chart: a chart has no misses"),
        ("module", 'ore = "G"', 'ore = "G2"', 'ore: "G2" does not have the form'),
        ("tuning", "reach = 6", "reach = 3", "bands.medium.reach: each band must reach further"),
        ("tuning", "frigate = {", "# {", 'classes: "frigate" is missing'),
        ("scenario", "[7, 1]", "[8, 1]", "sides[2].ships[1].cell: [8, 1] is off the board"),
        ("scenario", "[7, 1]", "[3, 2]", "holds a planet"),
        ("scenario", "[7, 1]", "[0, 1]", "already holds Aurore"),
        ("scenario", "[7, 1]", "7", "expected a list of 2 values"),
        ("scenario", '"southeast"', '"south"', 'a hex board has no facing "south"'),
        ("scenario", '"ship.toml"', '"gone.toml"', "gone.toml: there is no such file"),
        ("scenario", '"ship.toml"', '"mine.toml"', "this is a scenario file, not a ship"),
        ("scenario", '"fleet"', '"chess"', 'there is no ruleset "chess"'),
        ("scenario", '"hex"', '"hex"\nwidth = 201', "board.width: it must be at most 200"),
        (
            "scenario",
            "cell = [7, 1] }",
            "cell = [7, 1] }" + ', { design = "ship.toml", cell = [0, 0] }' * 499,
            "there are 501 ships, and the limit is 500",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_a_slip_is_refused_with_the_file_the_place_and_the_cause(read, name, old, new, cause):
    with pytest.raises(BadFile, match=rf"mine\.toml: .*{re.escape(cause)}"):
        read(sample(f"{name}.toml", old, new))


def verdict(read, content):
    """The document, or None if it was refused by name. Any other exception fails the test."""
    try:
        return read(content)
    except BadFile as fault:
        assert fault.file.endswith("mine.toml")
        assert fault.cause
        return None


@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_file_cut_in_the_middle_of_any_text_or_list_is_refused(read, name):
    data = sample(name).encode()
    for end in range(0, len(data), 3):
        part = data[:end]
        unclosed = part.count(b'"') % 2 or part.count(b"[") > part.count(b"]")
        assert verdict(read, part) is None or not unclosed


@given(st.binary(max_size=60) | st.text('a1 =.,"[]{}#\n\\é', max_size=60))
def test_noise_is_refused(read, content):
    assert verdict(read, content) is None


VALUES = st.sampled_from(
    ['""', '"x"', '"4+"', "-1", "0", "1.5", "1e400", "9" * 30, "true", "1979-05-27", "07:32:00"]
)
SHAPED = st.recursive(
    VALUES, lambda inner: inner.map("[{}]".format) | inner.map("{{ a = {} }}".format), max_leaves=3
) | st.sampled_from(["[]", "{}"])


@settings(max_examples=300)
@given(st.sampled_from(DOCUMENTS), st.data(), SHAPED)
def test_any_value_in_any_place_is_read_or_refused_by_name(read, name, data, value):
    text = sample(name)
    places = list(re.finditer(r'(?<== )("[^"\n]+"|[\d.-]+|\[[^][{]*]|{[^{}]*})', text))
    start, end = data.draw(st.sampled_from(places)).span()
    document = verdict(read, text[:start] + value + text[end:])
    assert document is None or type(document) is type(read(text))


def test_a_file_with_too_few_keys_to_tell_its_kind_is_refused(tmp_path):
    with pytest.raises(BadFile, match="too few keys"):
        read_document(write(tmp_path / "a.toml", 'format = 1\nname = "A"'))


def test_collecting_garbage_after_reading_a_design_does_not_crash():
    """msgspec 0.23 corrupts memory on a union of a bounded int and a fixed-length tuple."""
    code = (
        "import gc, pathlib, sys; from battledeck.files.documents import read_document;"
        "design = read_document(pathlib.Path(sys.argv[1])).value; gc.collect();"
        "print(design.shield.layers)"
    )
    output = subprocess.check_output(
        [sys.executable, "-c", code, FIXTURES / "ship.toml"], text=True
    )
    assert output.strip() == "(3, 2, 1, 2)"
