"""Who holds what. An officer holds one office, and a senator's seat is one."""

from msgspec.structs import replace

from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.senate.records import Holder, Office, Senate
from battledeck.voyage.state import Captain, Scene, World


def holders(senate: Senate) -> list[Holder]:
    """Those with the most to give up first: office holders, and then senators by seniority."""
    return [o.holder for o in senate.offices if o.holder] + [s.holder for s in senate.senators]


def readiest(senate: Senate, captain: Captain) -> Holder:
    """The officer with the least to give up."""
    rank = {holder.officer: place for place, holder in enumerate(holders(senate))}
    officer = max(captain.officers, key=lambda each: rank.get(each.id, len(rank)))
    return Holder(captain.seat, officer.id, officer.name)


def vacated(senate: Senate, holder: Holder) -> Senate:
    return replace(
        senate,
        senators=tuple(each for each in senate.senators if each.holder != holder),
        offices=tuple(replace(o, holder=None) if o.holder == holder else o for o in senate.offices),
    )


def with_office(senate: Senate, office: Office) -> tuple[Office, ...]:
    return tuple(office if each.title == office.title else each for each in senate.offices)


def offices_of(senate: Senate, seat: int) -> list[Office]:
    return [each for each in senate.offices if each.holder and each.holder.seat == seat]


def paying(world: World, title: str) -> list[Pod]:
    """The pods whose tax an office gets. Rebels pay nothing."""
    moods = world.senate.moods
    return [
        p for p in world.peoples.pods if moods[p.people].tax == title and not moods[p.people].rebel
    ]


def serving(world: World, pod: Pod) -> int | None:
    """The captain whom a levied pod follows. It deserts an empty office, or with its people."""
    office = world.senate.office(pod.levy)
    if office is None or office.holder is None or world.senate.moods[pod.people].rebel:
        return None
    return office.holder.seat


def navy_of(world: World, seat: int) -> list[Pod]:
    return [pod for pod in world.peoples.pods if pod.levy and serving(world, pod) == seat]


def cards_of(scene: Scene, seat: int) -> tuple[str, ...]:
    """The special cards that public life grants in a battle."""
    senate = scene.world.senate
    if not senate.moods:
        return ()
    laws, sits = scene.setup.laws.senate, any(s.holder.seat == seat for s in senate.senators)
    return laws.senator_cards * sits + laws.office_cards * bool(offices_of(senate, seat))
