"""What is in a ship's stores, and what it is good for."""

from battledeck.fleet.sentences import count
from battledeck.voyage import ships
from battledeck.voyage.state import Scene, Secret, sky_of


def secret_name(scene: Scene, secret: Secret) -> str:
    """Short enough for a list. Only a route's says where."""
    if secret.site:
        return scene.setup.catalogue.adventures[secret.site.adventure].name
    if secret.part:
        return f"Wreck with a {ships.part_name(scene.setup, secret.part)}"
    if secret.kind == "navigation":
        return f"Route to {sky_of(scene).star(secret.star).name}"
    return f"{secret.ore} deposit"


def secret_help(scene: Scene, secret: Secret) -> str:
    star, ease = sky_of(scene).star(secret.star).name, scene.setup.tuning.space.secret
    use = {
        "exploration": f"Collect at {star} can bring in {count(secret.units, 'more unit')} of it.",
        "salvage": f"Salvage at {star} can win the module. If it fails, try again.",
        "navigation": f"It takes {ease} off the difficulty of laying a course to {star}.",
        "adventure": f"It opens an adventure at {star}.",
    }[secret.kind]
    return f"{use} The secret is good until turn {secret.until}."
