"""Commands in players' words."""

from battledeck.conquest import commands as c
from battledeck.conquest.hulls import design_of
from battledeck.conquest.places import sector_name
from battledeck.conquest.state import Scene


def describe(scene: Scene, command: c.Command) -> str:
    """To name an undo step."""
    setup, seat = scene.setup, scene.galaxy.active
    match command:
        case c.Build(_, hull):
            return f"building {design_of(scene, seat, hull).name}"
        case c.Grow(cell):
            return f"growing {sector_name(scene, cell)}"
        case c.Improve(_, marker):
            return f"building a {setup.tuning.improvements[marker].name}"
        case c.Research(id):
            return f"researching {setup.catalogue.technologies[id].name}"
        case c.Move(_, cell):
            return f"moving to {sector_name(scene, cell)}"
        case c.Attack(cell):
            return f"attacking {sector_name(scene, cell)}"
        case c.Answer(way):
            return "retreating" if way == "retreat" else "standing to fight"
        case c.Scrap():
            return "scrapping a ship"
        case c.EndTurn():
            return "ending the turn"
        case c.Concede():
            return "conceding"
