"""Who holds a secret, and how a copy changes hands."""

from msgspec.structs import replace

from battledeck.core.errors import Futile
from battledeck.voyage.intrigue.events import Destroyed, Told
from battledeck.voyage.play import Turn
from battledeck.voyage.state import Scene, Secret, World


def copy_of(secret: Secret, seat: int) -> Secret:
    """A holder cannot tell who else holds it."""
    return replace(secret, holders=(seat,))


def held(scene: Scene, seat: int, id: int) -> Secret:
    if (secret := scene.world.secret(id)) is None or seat not in secret.holders:
        raise Futile("you hold no such secret")
    return secret


def guilty(secret: Secret, seat: int) -> bool:
    """A culprit cannot be rid of the knowledge of their own crime."""
    return secret.kind == "political" and secret.subject == seat


def link_of(world: World, seat: int) -> Secret | None:
    """A captain holds only the deepest that they know of the archaeological chain."""
    return next((s for s in world.secrets_of(seat) if s.kind == "archaeological"), None)


def knows(world: World, seat: int, secret: Secret) -> bool:
    """Whether a secret would tell a captain nothing."""
    if secret.kind == "archaeological":
        return (link := link_of(world, seat)) is not None and link.depth >= secret.depth
    return any(each.gist == secret.gist for each in world.secrets_of(seat))


def outgrow(record: Turn, seat: int) -> None:
    if link := link_of(record.state.world, seat):
        record.emit(Destroyed(seat, copy_of(link, seat), "progress"))


def forestall(record: Turn, seat: int, secret: Secret) -> None:
    """If a captain has just used a secret up, its other holders hear that it is gone."""
    if record.state.world.secret(secret.id) is None:
        for other in (each for each in secret.holders if each != seat):
            record.emit(Destroyed(other, copy_of(secret, other), "rival"))


def tell(record: Turn, seat: int, secret: Secret, giver: int | None = None) -> None:
    if not knows(record.state.world, seat, secret):
        if secret.kind == "archaeological":
            outgrow(record, seat)
        record.emit(Told(seat, copy_of(secret, seat), giver))
