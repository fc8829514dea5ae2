"""The rulebook's worked character, and some awkward names, on top of the drill's table."""

from battledeck.core.content import Key
from battledeck.files.stock import Stock
from battledeck.skirmish.character import Character
from battledeck.skirmish.compendium import TABLE
from battledeck.skirmish.tuning import TUNING
from tests.engine.skirmish import builders

CATALOGUE = builders.catalogue_with("""
[archetypes]
brute = { name = "Brute", bp = 26, cr = -2, attributes = "302|044|424", traits = ["beast"] }
elite = { name = "Elite", bp = 60, attributes = "444|333|323", traits = ["detect"] }
mystic = { name = "Mystic", bp = 30, traits = ["mystic"] }
cave-bear = { name = "Cave bear", bp = 50, attributes = "402|027|536", traits = ["pawed"] }
[archetypes.brawler]
name = "Brawler"
bp = 25
cr = 1
variant = true
attributes = "322|222|223"
traits = ["beast", "brawl", "brawn"]
[traits]
beast = { name = "Beast", bad = true, levels = 2 }
berserker = { name = "Berserker", bad = true, bp = -2, cr = -1 }
bite = { name = "Bite", bp = 9 }
brawl = { name = "Brawl", bp = 3 }
claws = { name = "Claws", bp = 3 }
detect = { name = "Detect", bp = 5 }
leap = { name = "Leap", bp = 8 }
pawed = { name = "Pawed", bad = true, effects = [{ stat = "hands", set = 0 }] }
odd = { name = "Odd, [very] + more", bp = 1, levels = 2 }
[equipment]
fangs = { name = "Bite", bp = 2 }
plate = { name = "Plate armour", bp = 9, armour = 20, covers = [1, 2, 3, 4, 5] }
helmet = { name = "Helmet", bp = 2, armour = 10, covers = [0] }
[rolls.critter]
name = "Critter"
archetype = "average"
syllables = ["ka", "zu", "mor", "eth"]
steps.body-size = [
    { name = "Small", weight = 9, changes = { siz = -4, str = -1 } },
    { name = "Huge", changes = { siz = 2 }, traits = ["brawn", "bite"], figure = "bear" },
]
steps.diet = [{ name = "Grazer" }, { name = "Hunter", traits = ["bite"], changes = { siz = 1 } }]
""")
BOOK = CATALOGUE.book
STOCK = Stock({Key(TUNING, "skirmish"): CATALOGUE.tuning, Key(TABLE, "zz-bestiary"): BOOK})
GHOUL = Character("Ghoul", ("brute", "brawler"), ("bite", "claws", "leap", "detect", "berserker"))
