"""A designer's own documents, with every field in use."""

from pathlib import Path

from battledeck.core.content import Key
from battledeck.files.documents import parse_document
from battledeck.files.stock import Stock
from battledeck.fleet.design import SHIP
from battledeck.fleet.modules import MODULE
from tests.engine.files.samples import sample

HERON, DART, RAPIER = Key(SHIP, "heron"), Key(MODULE, "dart"), Key(SHIP, "rapier")
HERON_TOML = """format = 1
name = "Héron, \\"the\\" 鷺"
class = "cruiser"
colour = "blue"
text = "Two lines;\\n\\nand a\\ttab"
frame = 44
thrust = 0
hull = 1200
armour = 6
ecm = 1
deflector = "5+"
shield = { value = 4, layers = [3, 2, 1, 2] }
tunnel_drive = true
defence_names = { armour = "Ice", shield = "-1", ecm = "Fog", deflector = "@home" }
officers = { weaponry = 2, engineering = 3, science = 4, medical = 5, critical_dice = 1 }
ore = { X1 = 12, G2 = 0 }
silhouette = "frigate-green"
picture = "heron.png"
modules = [
    { type = "impulse" },
    { type = "impulse" },
    { type = "dart", tech = 2, arcs = ["port", "fore"] },
    { type = "beam", arcs = ["fore", "starboard", "aft", "port"] },
]
deck = [
    { card = "prime", kind = "dart", count = 2 },
    { card = "engage" },
    { card = "move", intent = { intent = "follow", steps = "FLF" } },
    { card = "fire", when = { test = "any", parts = [{ test = "in-band", band = "short" }] } },
]
"""


def value_of(text):
    return parse_document(text, Path()).value


def own_stock():
    documents = {HERON: value_of(HERON_TOML), DART: value_of(sample("module.toml"))}
    return Stock(pictures={"heron.png": b"heron", "spare.png": b"spare"}).put_all(documents)
