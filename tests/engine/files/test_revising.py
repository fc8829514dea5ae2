import re
from random import Random

import pytest
from msgspec.structs import replace

from battledeck.files.revising import revised
from battledeck.fleet.design import SHIP, Design, Mount, Shield
from battledeck.fleet.modules import MODULE
from battledeck.fleet.officers import Officers
from battledeck.fleet.steps import Engage, Primes
from tests.engine.files.samples import sample
from tests.engine.files.stocks import HERON_TOML, value_of

INLINE = """# c0 it's "mine"
format = 1
Name = "No #hash"  # c1
class = "Cruiser"
color = 'blue'

# c2
Armor = "6"  # c3
hull = 40  # c4
deflector = "5+"
shield.value = 4  # c5
shield.layers = [3, 2, 1, 2]
"Tunnel Drive" = "yes"
modules = [  # c6
    { type = "impulse" },  # c7
    # c8
    { type = "beam", tech = 2, arcs = "port" },  # c9
    { type = "shield" }  # c10
]
# c11
"""
TABLES = """format = 1  # c0
name = "Heron"
class = "cruiser"
colour = "blue"
text = '''
No # comment'''  # c1

# c2
[[modules]]  # c3
type = "impulse"  # c4

# c7
[[modules]]
type = "beam"
arcs = [
    "fore",  # c8
    "port",  # c9
]

[officers]  # c5
Weaponry = 2  # c6

[ore]
X1 = 12  # c10
"""
RICH = re.sub(r"(?m)$", lambda end: f" # c{end.start()}", HERON_TOML)
MOUNTS = [Mount("impulse"), Mount("beam", 3, ("aft", "port")), Mount("lance", 2)]
VALUES = {
    "name": ['A "# b"', "It's"],
    "text": ["", "Two\n# lines", "'''\n\\"],
    "hull": [None, 7],
    "armour": [0, 9],
    "deflector": [7, 3],
    "tunnel_drive": [False, True],
    "shield": [Shield(), Shield(4, 2), Shield(5, (1, 2, 1, 3))],
    "officers": [Officers(), Officers(science=3)],
    "ore": [None, {}, {"x1": 3, "b2": 1}],
    "defence_names": [{}, {"ecm": "Fog"}],
    "modules": [(), tuple(MOUNTS)],
    "deck": [(), (Engage(), Primes("beam")), (Primes("beam", 2),)],
}


def edited(design, dice):
    if dice.random() < 0.6:
        field = dice.choice(list(VALUES))
        return replace(design, **{field: dice.choice(VALUES[field])})
    modules, at = list(design.modules), dice.randint(0, len(design.modules))
    modules[at : at + dice.randint(0, 1)] = dice.sample(MOUNTS, dice.randint(0, 2))
    return replace(design, modules=tuple(modules))


def comments(text):
    return sorted(re.findall(r"# c\d+", text))


@pytest.mark.parametrize("original", [INLINE, TABLES, RICH], ids=["inline", "tables", "rich"])
def test_any_run_of_edits_reads_back_and_keeps_every_comment_and_the_layout(original):
    for seed in range(12):
        dice, text = Random(seed), original
        for _ in range(4):
            design = edited(value_of(text), dice)
            text = revised(text, SHIP, design)
            assert value_of(text) == design, seed
            assert comments(text) == comments(original), seed
            assert 'kind = "ship"' not in text, seed  # It was not written afresh.


@pytest.mark.parametrize(
    ("text", "change", "old", "new"),
    [
        (INLINE, {}, "", ""),
        (INLINE, {"armour": 9}, 'Armor = "6"', "Armor = 9"),
        (INLINE, {"shield": Shield(5, (3, 2, 1, 2))}, "value = 4", "value = 5"),
        (TABLES, {"ore": {"x1": 3}}, "X1 = 12", "X1 = 3"),
        (TABLES, {"officers": Officers(3)}, "Weaponry = 2", "Weaponry = 3"),
    ],
    ids=["nothing", "spelling", "dotted", "ore", "table"],
)
def test_only_the_changed_value_is_touched(text, change, old, new):
    assert revised(text, SHIP, replace(value_of(text), **change)) == text.replace(old, new)


def test_a_comment_whose_line_has_gone_moves_to_the_end():
    text = revised(INLINE, SHIP, replace(value_of(INLINE), hull=None))
    assert text == INLINE.replace("hull = 40  # c4\n", "") + "\n# c4\n"


def test_a_chart_is_changed_in_place():
    text = sample("module.toml", "3, 4]", "3, 4]  # steep")
    module = value_of(text)
    longer = replace(module, weapon=replace(module.weapon, chart=(1, 1, 1, 1, 2, 5, 6, 9)))
    assert revised(text, MODULE, longer) == text.replace("3, 4]", "5, 6, 9]")


def test_text_that_cannot_be_revised_is_written_afresh_with_its_comments():
    design = Design("Mew", "frigate", "red", ())
    text = revised("name = # c0\n", SHIP, design)
    assert (value_of(text), comments(text)) == (design, ["# c0"])
