"""A battle in players' words: what bears on it, what is at stake, and what came of it."""

from collections.abc import Sequence

from battledeck.conquest import battles, control
from battledeck.conquest.battles import Engagement
from battledeck.conquest.cards import REFITS, Card
from battledeck.conquest.events import Fought
from battledeck.conquest.hulls import design_of, health, name_of, strength
from battledeck.conquest.places import sector_name
from battledeck.conquest.state import Scene, System, Vessel
from battledeck.conquest.tableau import bonus, shares
from battledeck.core.ruleset import Outcome
from battledeck.core.words import count
from battledeck.fleet.contest import AnyContest


def bearing(scene: Scene, fight: Engagement, fleet: Sequence[Vessel]) -> list[Card]:
    """The cards that change a battle for one of its fleets."""
    seat, system = fleet[0].seat, scene.galaxy.system_at(fight.cell)
    designs = [scene.setup.hulls[vessel.hull] for vessel in fleet]
    found = shares(scene, seat, "mines", system) if system and system.owner == seat else []
    if any(design.ship_class == "dreadnought" for design in designs):
        found += shares(scene, seat, "deathmoon")
    for vessel in fleet:
        design = design_of(scene, seat, vessel.hull)
        found += [each for rule in REFITS for each in shares(scene, seat, rule, system, design)]
    return list({card.name: card for card, _ in found}.values())


def prize(scene: Scene, fight: Engagement) -> System | None:
    """The system that the attacker is after, if there is one."""
    system = scene.galaxy.system_at(fight.cell)
    return system if system and system.owner != fight.seats[0] else None


def takes(scene: Scene, fight: Engagement, survivors: Sequence[Vessel]) -> bool:
    """Whether attackers that were left alone in the sector would capture its system."""
    system = prize(scene, fight)
    return system is not None and strength(scene, survivors) >= control.hold(scene, system)


def stakes(scene: Scene, fight: Engagement) -> str:
    system, sides = scene.galaxy.system_at(fight.cell), scene.setup.sides
    attacker = sides[fight.seats[0]]
    if system is None:
        return "No system is at stake. The winner holds the sector, and the loser falls back."
    if not prize(scene, fight):
        return f"{system.name} is blockaded. If {attacker} wins, it pays again."
    has, needs = strength(scene, fight.attackers), control.hold(scene, system)
    if not takes(scene, fight, fight.attackers):
        instead = "" if system.owner is None else " A win would blockade it."
        return f"{system.name} cannot fall: it takes strength {needs}, against {has}.{instead}"
    if all(takes(scene, fight, [vessel]) for vessel in fight.attackers):
        how = ""
    elif has == needs:
        how = " without losing a ship"
    else:
        how = f" with {needs} of its {has} strength left"
    falls = f"{system.name} falls if {attacker} wins{how}."
    if system.owner is not None and control.strongholds(scene, system.owner) == [system]:
        return f"{falls} {sides[system.owner]} would fall with it."
    return falls


def price_of_retreat(scene: Scene) -> str:
    """To the defender of the declared battle."""
    _, fight = battles.declared(scene)
    fought, ours = battles.retreat(scene), {vessel.id: vessel for vessel in fight.defenders}
    safe = [vessel for vessel in fought.survivors if vessel.id in ours]
    words = []
    if safe:
        harm = max(health(scene, ours[vessel.id]) - health(scene, vessel) for vessel in safe)
        toll = f"for up to {harm:.0%} damage each" if harm else "unharmed"
        words.append(f"Fall back to {_places(scene, safe)}, {toll}.")
    if fought.trapped:
        words.append(f"You lose {count(len(fought.trapped), 'ship')} with nowhere to go.")
    if (system := prize(scene, fight)) and takes(scene, fight, fight.attackers):
        words.append(f"{system.name} falls.")
    return " ".join(words)


def _places(scene: Scene, vessels: Sequence[Vessel]) -> str:
    return " and ".join(dict.fromkeys(sector_name(scene, each.cell) for each in vessels))


def price_of_conceding(scene: Scene, seat: int) -> str:
    """To either side of the battle that is being fought."""
    toll = f"for {scene.setup.tuning.parting_damage}% more damage each"
    toll = "with no more damage" if bonus(scene, seat, "rearguard") > 0 else toll
    place = sector_name(scene, battles.declared(scene)[0].cell)
    return f"Your ships fall back from {place}, {toll}. Any with nowhere to go are lost."


def headline(scene: Scene, fought: Fought) -> str:
    assault, sides = fought.assault, scene.setup.sides
    place = sector_name(scene, assault.cell)
    if fought.holder is None:
        return f"No ship is left at {place}"
    if not fought.rounds:
        return f"{sides[assault.defender]} retreats from {place}"
    verb = "wins at" if fought.holder == assault.attacker else "holds"
    return f"{sides[fought.holder]} {verb} {place}"


def account(scene: Scene, fought: Fought) -> str:
    """The losses, and what follows from them. The scene is from before the battle is settled."""
    _, fight = battles.declared(scene)
    words = []
    for seat in fight.seats:
        side = scene.setup.sides[seat]
        lost = [vessel for vessel in (*fought.destroyed, *fought.trapped) if vessel.seat == seat]
        left = [vessel for vessel in fought.survivors if vessel.seat == seat]
        if lost:
            what = count(len(lost), "ship") if lost[1:] else name_of(scene, lost[0])
            words.append(f"{side} loses {what}.")
        if left and seat != fought.holder:
            words.append(f"{side} falls back to {_places(scene, left)}.")
    if (system := prize(scene, fight)) and fought.holder == fight.seats[0]:
        left = [vessel for vessel in fought.survivors if vessel.seat == fought.holder]
        fate = f"falls as {scene.setup.sides[fought.holder]} ends its turn"
        words.append(f"{system.name} {fate if takes(scene, fight, left) else 'holds out'}.")
    return " ".join(words)


def verdict(scene: Scene, battle: AnyContest) -> Outcome:
    """By the battle's own seats: who holds the sector, whoever won more bouts."""
    assert battle.outcome is not None
    side, fought = battles.victor(battle), battles.aftermath(scene, battle)
    reason = battle.outcome.reason
    if battles.goes_by_points(battle):
        ours, theirs = sorted(battles.unbeaten(battle), reverse=True)
        rule = "Points left decide it, less damage and with spare ships included"
        reason = f"{rule}: {ours:.0f} to {theirs:.0f}."
    elif side is not None and not battle.outcome.winners:
        reason += " A draw leaves the sector to the defender." * (side == battles.DEFENDER)
    words = f"{reason} {headline(scene, fought)}. {account(scene, fought)}"
    return Outcome(() if side is None else (side,), words.strip())
