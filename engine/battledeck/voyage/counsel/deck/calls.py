"""The cards of a living galaxy: which are in the hand, their other forms, and what they cost."""

from collections.abc import Iterator

from msgspec.structs import replace

from battledeck.core.words import count
from battledeck.voyage import cards as c
from battledeck.voyage import ships
from battledeck.voyage.counsel.wording import shown, star_name
from battledeck.voyage.peoples import calls, influence
from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.religion.prophecy import creed_of
from battledeck.voyage.state import Captain, CareerView
from battledeck.voyage.systems import System

_SYSTEMS: dict[type, System] = {
    c.Favour: "peoples",
    c.Ask: "peoples",
    c.Prophesy: "religion",
    c.Excavate: "secrets",
    c.Smuggle: "secrets",
    c.Subvert: "secrets",
    c.Bombard: "peoples",
}
"""In the order of the hand."""


def forms(view: CareerView, captain: Captain) -> list[list[c.AnyAction]]:
    """Of each card that has a pod or a dig where a captain is, one for every such pod or dig."""
    found = (_forms(view, captain, kind) for kind, of in _SYSTEMS.items() if shown(view, of))
    return [each for each in found if each]


def _forms(view: CareerView, captain: Captain, kind: type) -> list[c.AnyAction]:
    pods = view.world.peoples.at(captain.star)
    if kind is c.Excavate:
        digs = (s for s in view.world.secrets_of(captain.seat) if s.kind == "archaeological")
        return [c.Excavate(dig.id) for dig in digs if dig.star == captain.star]
    if kind is c.Prophesy:
        seers = ships.aboard(view, captain)[:1]
        return [c.Prophesy(pod.id, seer.id) for pod in pods if pod.temple for seer in seers]
    return [kind(pod.id) for pod in pods]


def choices(
    view: CareerView, captain: Captain, card: c.AnyAction
) -> Iterator[tuple[str, str, c.Card]]:
    assert isinstance(card, c.PodCall)
    for pod in view.world.peoples.at(captain.star):
        if pod.temple or not isinstance(card, c.Prophesy):
            yield "Pod", _people(view, pod), replace(card, pod=pod.id)
    if isinstance(card, c.Prophesy):
        for officer in captain.officers:
            label = f"{officer.name} ({creed_of(view.setup, officer).title()} mana)"
            yield "Officer", label, replace(card, officer=officer.id)
    if isinstance(card, c.Favour) and shown(view, "senate"):
        yield "Their loyalty", "Raise it", replace(card, loyal=True)
        yield "Their loyalty", "Lower it", replace(card, loyal=False)


def _people(view: CareerView, pod: Pod) -> str:
    return view.setup.gazetteer.culture[pod.people].name


def price(view: CareerView, card: c.Card) -> str:
    """What a card costs beyond its time and its module cards, if it works."""
    if not (isinstance(card, c.PodCall) and (pod := view.world.peoples.pod(card.pod))):
        return ""
    laws, people = view.setup.laws, _people(view, pod)
    enemy = view.setup.gazetteer.culture[pod.people].enemy
    match card:
        case c.Favour() if enemy and (loss := influence.recoil(calls.thanks(view.setup, pod, 0))):
            rivals = view.setup.gazetteer.culture[enemy].name
            return f"It loses at least {-loss} influence with their enemies, the {rivals}."
        case c.Bombard():
            harm = f"It costs {laws.pods.harm} influence with the {people}"
            return f"{harm}, or twice that if the pod is destroyed. A surgeon resents it."
        case c.Smuggle() | c.Subvert():
            lasts = count(laws.secrets.crime_lasts, "turn")
            return (
                f"It leaves evidence at {star_name(view, pod.star)} for {lasts}. If that is "
                f"published, your influence with the {people} falls to −{laws.secrets.disgrace}."
            ) + " A purser resents it." * isinstance(card, c.Subvert)
    return ""
