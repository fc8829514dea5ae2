"""The colours of luck and of mana, by their names in the theme. Each icon has its own name."""

from battledeck.voyage.religion.records import Creed, Luck

LUCKS: dict[Luck, str] = {
    "blessed": "income",
    "lucky": "good",
    "neutral": "muted",
    "unlucky": "warning",
    "doomed": "injury",
}
CREEDS: dict[Creed, str] = {
    "mighty": "troops",
    "wise": "warp",
    "fierce": "weapon",
    "merciful": "life_support",
}
