"""What hangs on a fight, and what came of it, in words."""

from collections.abc import Sequence

from battledeck.core.words import count, series
from battledeck.voyage import adventures, battles, crew, ships, spoils
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.events import Aftermath, Brawled, Fought
from battledeck.voyage.setup import Setup
from battledeck.voyage.state import Affair, Auxiliary, Captain, CareerView, Clash, Landing, Scene

_VERDICTS = {
    "won": "Victory",
    "lost": "Defeat",
    "drew": "Stalemate",
    "fled": "Escape",
    "routed": "Driven off",
}


def title(scene: Scene, fight: Affair) -> str:
    if isinstance(fight, Landing):
        return adventures.next_episode(scene, fight).name
    return f"The fight at {star_name(scene, fight.star)}"


def stakes(scene: Scene, fight: Affair) -> tuple[str, str]:
    """A title, and a sentence that holds for either side."""
    if isinstance(fight, Landing):
        words = "A win earns the episode's points. A loss injures the officer, and ends the trip."
    elif raider_in(fight):
        words = "A beaten raider is destroyed. A beaten captain forfeits their best module."
    else:
        words = "A ship that is disarmed or wrecked, or concedes, forfeits its best module."
    return title(scene, fight), words


def sides(clash: Clash, seat: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """A seat's own, and then the other. For an onlooker the attackers come first."""
    both = clash.attackers, clash.defenders
    return both[::-1] if seat in clash.defenders else both


def raider_in(clash: Clash) -> Auxiliary | None:
    return next((ship for ship in clash.auxiliaries if not ship.people), None)


def foe_in(setup: Setup, clash: Clash, seat: int) -> str:
    """The captain who heads the other side, or the raider."""
    raider = raider_in(clash)
    return raider.name if raider else setup.sides[sides(clash, seat)[1][0]]


def weakened(scene: Scene, raider: Auxiliary) -> bool:
    """Whether someone in the fight knows its weakness."""
    invasion = scene.world.invasion
    return invasion is not None and raider.parts[0].tech < invasion.tech


def powers(scene: Scene, clash: Clash) -> list[int]:
    """The attackers' and then the others', with any pods or raider."""
    fighters = battles.lineup(scene, clash)
    return [
        sum(ships.power(scene.setup, each.captain) for each in fighters if each.side == side)
        for side in (0, 1)
    ]


def own_fight(view: CareerView) -> Affair | None:
    """The one that is yet to be settled, if the seat is in it."""
    fight = view.world.fight
    return fight if fight and view.seat in fight.seats else None


def own_results(frames: Sequence[tuple[object, CareerView]]) -> list[int]:
    """The places of those that end one of the seat's own fights."""
    return [
        place
        for place, (event, view) in enumerate(frames)
        if (isinstance(event, Fought) and view.seat in event.clash.seats)
        or (isinstance(event, Brawled) and view.seat == event.seat)
    ]


def challenge(scene: Scene, fight: Affair, seat: int) -> tuple[str, str]:
    """For a captain who is in it: a caption, and how it came about."""
    if isinstance(fight, Landing):
        adventure = scene.setup.catalogue.adventures[fight.site.adventure]
        return f"A skirmish in {adventure.name}", adventures.next_episode(scene, fight).text
    if raider := raider_in(fight):
        prey = "you" if seat == fight.attackers[0] else "your fleet"
        weak = " Its weakness is known, so it fights at tech 1." * weakened(scene, raider)
        return "A raider attacks", f"{raider.name} has fallen on {prey}.{weak}"
    attacker, target = (scene.setup.sides[s[0]] for s in (fight.attackers, fight.defenders))
    if seat == fight.attackers[0]:
        return "You attack", f"You have run {target} down."
    if seat == fight.defenders[0]:
        return "You are under attack", f"{attacker} has run you down."
    return "Your fleet is in a fight", f"{attacker} has attacked {target}."


def verdict(result: Fought | Brawled, seat: int) -> str:
    """In a word, for a captain who was in it."""
    if isinstance(result, Brawled):
        return "Victory" if result.won else "Defeat"
    fate = result.ships[result.clash.seats.index(seat)].fate
    return _VERDICTS[fate]


def _best(setup: Setup, captain: Captain) -> str:
    return ships.part_name(setup, spoils.forfeit(setup, list(captain.parts)))


def prospects(scene: Scene, fight: Affair, seat: int) -> tuple[str, str]:
    """For a captain who is in it: what a win would bring, and what a loss would cost."""
    setup, captains, figures = scene.setup, scene.world.captains, scene.setup.tuning.crew
    if isinstance(fight, Landing):
        officer = crew.officer_of(captains[seat], fight.officer)
        assert officer is not None
        points = count(adventures.next_episode(scene, fight).points, "adventure point")
        return (
            f"{officer.name} earns {points}, and the adventure goes on.",
            f"{officer.name} is injured, for {count(figures.defeat, 'month')} of age, and the "
            "adventure ends. Points not yet spent are lost.",
        )
    side = int(seat in fight.defenders)
    pods = " A levied pod that is beaten is destroyed." * any(
        ship.side == side for ship in fight.auxiliaries
    )
    return (
        f"You take {_prize(scene, fight, seat)}, and earn {figures.fight + figures.win} "
        "experience in weaponry.",
        f"{'It takes' if raider_in(fight) else 'They take'} your {_best(setup, captains[seat])}. "
        f"You escape, and nobody may attack you for {count(setup.tuning.truce, 'turn')}.{pods}",
    )


def _prize(scene: Scene, clash: Clash, seat: int) -> str:
    setup, invasion, foes = scene.setup, scene.world.invasion, sides(clash, seat)[1]
    if invasion and not foes:
        bounty = count(setup.laws.invasions.bounty, "credit")
        return f"a bounty of {bounty} and a tech {invasion.tech} module from the wreck"
    if foes[1:]:
        return "a beaten ship's best module"
    return f"their {_best(setup, scene.world.captains[foes[0]])}"


def spoil(setup: Setup, ship: Aftermath) -> str:
    """What changed hands, as in "took a tech 2 Lance". It is empty if nothing did."""
    deeds = []
    for verb, parts, ore in (
        ("took", ship.prizes, ship.haul),
        ("gave up", ship.losses, -ship.haul),
    ):
        goods = [f"a {ships.part_name(setup, part)}" for part in parts] + [f"{ore} ore"] * (ore > 0)
        deeds += [f"{verb} {series(goods)}"] if goods else []
    return ", but ".join(deeds)
