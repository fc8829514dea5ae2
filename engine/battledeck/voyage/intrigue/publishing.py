"""Publishing a secret, and destroying one."""

from typing import NamedTuple

from battledeck.core.errors import Futile
from battledeck.voyage.business import Destroy, Publish
from battledeck.voyage.intrigue import holding
from battledeck.voyage.intrigue.events import Destroyed, Published
from battledeck.voyage.peoples import influence
from battledeck.voyage.play import Turn, score
from battledeck.voyage.senate import elections
from battledeck.voyage.state import Scene, Secret


class Royalties(NamedTuple):
    credits: int = 0
    points: int = 0
    """In the Exploration table."""


def lead_of(scene: Scene, secret: Secret) -> int:
    """Over the best archaeological secret that has been published."""
    return max(0, secret.depth - scene.world.scholarship)


def royalties(scene: Scene, secret: Secret) -> Royalties:
    laws = scene.setup.laws.secrets
    if secret.kind == "archaeological":
        lead = lead_of(scene, secret)
        return Royalties(laws.lead_credits * lead, laws.lead_points * lead)
    return Royalties(
        points=laws.notice * (secret.kind in ("exploration", "salvage", "navigation", "doom"))
    )


def disgrace(scene: Scene, secret: Secret) -> int:
    """What a culprit loses with the people whom they wronged: all their influence, and more."""
    assert secret.subject is not None
    held = scene.world.peoples.standing(secret.subject, secret.people)
    return max(0, held) + scene.setup.laws.secrets.disgrace


def unprintable(scene: Scene, secret: Secret) -> str:
    """Why a secret cannot be published, if it cannot."""
    if any(each.published and each.gist == secret.gist for each in (secret, *scene.world.secrets)):
        return "it has been published already"
    stale = secret.kind == "archaeological" and not lead_of(scene, secret)
    return "as much has been published already" * stale


def publish(record: Turn, seat: int, order: Publish) -> None:
    career = record.state
    secret = holding.held(career, seat, order.secret)
    if fault := unprintable(career, secret):
        raise Futile(fault)
    pay = royalties(career, secret)
    record.emit(Published(holding.copy_of(secret, seat), *pay))
    score(record, seat, "science", pay.points)
    if secret.kind == "archaeological":
        for other in range(len(career.world.captains)):
            holding.tell(record, other, secret, seat)
    elif secret.kind == "political" and (culprit := secret.subject) is not None:
        influence.sway(record, culprit, secret.people, -disgrace(career, secret), "a scandal")
        elections.recall(record, secret.people, culprit)
        if seat != culprit:
            reward = career.setup.laws.secrets.informer
            influence.sway(record, seat, secret.people, reward, "informing")


def indelible(secret: Secret, seat: int) -> str:
    """Why a captain cannot destroy their copy, if they cannot."""
    own = holding.guilty(secret, seat)
    return "the evidence is at the scene, where only an adventure can destroy it" * own


def destroy(record: Turn, seat: int, order: Destroy) -> None:
    secret = holding.held(record.state, seat, order.secret)
    if fault := indelible(secret, seat):
        raise Futile(fault)
    record.emit(Destroyed(seat, holding.copy_of(secret, seat)))


def cover_up(record: Turn, id: int | None) -> None:
    """Every copy of a political secret is worthless, once the evidence is gone."""
    secret = record.state.world.secret(id)
    if secret and secret.kind == "political":
        for seat in secret.holders:
            record.emit(Destroyed(seat, holding.copy_of(secret, seat), "cover-up"))
