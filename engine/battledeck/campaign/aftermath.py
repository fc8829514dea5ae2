"""What comes of a chapter: scars, losses, prizes, experience and pay."""

from collections.abc import Callable

from msgspec.structs import replace

from battledeck.campaign.events import Settled
from battledeck.campaign.officers import FOR_DEFEAT, FOR_VICTORY, on_foot, seasoned, shipwrecked
from battledeck.campaign.sortie import lack
from battledeck.campaign.state import (
    PLAYER,
    Campaign,
    Chapter,
    Company,
    Entry,
    News,
    Officer,
    Topic,
    Vessel,
)
from battledeck.campaign.vessels import mount_of, refitted
from battledeck.campaign.wording import scars, spare_name
from battledeck.core.dice import Dice
from battledeck.fleet.contest import opposed
from battledeck.fleet.design import Mount
from battledeck.fleet.locks import is_open
from battledeck.fleet.ship import Ship
from battledeck.fleet.state import Battle
from battledeck.skirmish.fighter import Fighter
from battledeck.skirmish.locks import points_to_open
from battledeck.skirmish.outfitting import wounds_in_words
from battledeck.skirmish.state import Scene, Skirmish
from battledeck.skirmish.survivors import survivor

ESCAPE = 3
"""The least roll of a d6 on which an officer lives through the loss of their ship."""
REVIVAL = 5
"""What a d6 and a medical officer's skill must reach to bring back one who fell on foot."""


def settled(campaign: Campaign, fight: Battle | Skirmish) -> Settled:
    over = fight.scene if isinstance(fight, Skirmish) else fight
    assert over.outcome is not None
    number, won = campaign.progress.chapter, PLAYER in over.outcome.winners
    units = fight.scene.fighters if isinstance(fight, Skirmish) else fight.ships
    conceded = any(unit.seat == PLAYER and unit.fate == "withdrawn" for unit in units)
    reckoning = _Reckoning(campaign, won, conceded)
    if isinstance(fight, Skirmish):
        reckoning.after_boarding(fight.scene, fight.seed)
    else:
        reckoning.after_battle(fight)
    ahead = campaign.setup.chapters[number + 1 :]
    company = arrived(reckoning.paid(), ahead)
    news = tuple(reckoning.news)
    entry = Entry(number, won, over.round, over.outcome.reason, over.cards_played, news)
    return Settled(entry, company, again=not won or bool(ahead and lack(company, ahead[0])))


def arrived(company: Company, ahead: tuple[Chapter, ...]) -> Company:
    """At the dock before these chapters. Any party begins as the fit, with medics last."""
    room = ahead[0].starts if ahead and ahead[0].boarding else 0
    party = sorted(company.officers, key=lambda o: (o.wounded, o.field == "medical"))[:room]
    officers = tuple(replace(officer, boards=officer in party) for officer in company.officers)
    return replace(company, officers=officers, offers=ahead[0].offers if ahead else ())


class _Reckoning:
    """Goes through the company, and notes each change as news."""

    def __init__(self, campaign: Campaign, won: bool, conceded: bool) -> None:
        self._setup, self._won, self._conceded = campaign.setup, won, conceded
        self._chapter = campaign.setup.chapters[campaign.progress.chapter]
        self._company = campaign.progress.company
        self.news: list[News] = []

    def after_battle(self, battle: Battle) -> None:
        ships = list(zip(self._company.vessels, battle.ships, strict=False))
        wrecks = [ship.name for _, ship in ships if ship.fate == "destroyed"]
        vessels = tuple(filter(None, (self._vessel(*pair, battle) for pair in ships)))
        officers = (self._sailor(each, wrecks, battle.seed) for each in self._company.officers)
        kept = tuple(filter(None, officers))
        self._company = replace(self._company, vessels=vessels, officers=kept)
        routed = not opposed(battle, PLAYER)
        self._seize(lambda lock: routed or is_open(battle, lock, PLAYER))

    def after_boarding(self, scene: Scene, seed: int) -> None:
        party = dict(zip((o.name for o in self._company.party), scene.fighters, strict=False))
        fallen = [name for name, fighter in party.items() if fighter.fate == "dead"]
        medics = (
            o for o in self._company.officers if o.field == "medical" and o.name not in fallen
        )
        surgeon = max(medics, key=lambda medic: medic.rank, default=None)
        officers = (
            self._boarder(officer, party[officer.name], surgeon, seed)
            if officer.boards
            else officer
            for officer in self._company.officers
        )
        self._company = replace(self._company, officers=tuple(filter(None, officers)))
        routed = not any(fighter.standing for fighter in scene.fighters if fighter.seat != PLAYER)
        self._seize(lambda lock: routed or not points_to_open(scene, lock, PLAYER))

    def paid(self) -> Company:
        if self._conceded:  # Or the surest way to the last chapter would be to fight no other.
            self._note("supply", "No supply", "Conceding brings no pay and no experience.")
            return self._company
        pay = self._chapter.reward if self._won else self._chapter.consolation
        short = self._chapter.reward - pay
        if pay or short:
            missed = f"A win would have paid {short} more." if short > 0 else ""
            self._note("supply", f"{pay} supply", missed)
        return replace(self._company, supply=self._company.supply + pay)

    def _vessel(self, vessel: Vessel, ship: Ship, battle: Battle) -> Vessel | None:
        if ship.fate == "destroyed":
            self._note("lost", ship.name, "Destroyed, with all its modules.")
            return None
        for module in ship.modules:
            if module.origin and module.fitted:
                victim = battle.ships[module.origin[0]].name
                self._stow(mount_of(module), f"Taken from {victim} by {ship.name}'s troops.")
            elif module.condition == "captured" and not module.origin:
                self._note("taken", ship.name, f"Boarders carried off its {module.name}.")
        own = [m for m in ship.modules if not m.origin and m.condition != "captured"]
        after = refitted(replace(ship, design=vessel.ship.design), own, self._setup.catalogue)
        if (words := scars(after)) and words != scars(vessel.ship):
            self._note("damage", ship.name, f"Comes back with {', '.join(words)}.")
        return replace(vessel, ship=after)

    def _sailor(self, officer: Officer, wrecks: list[str], seed: int) -> Officer | None:
        if officer.ship is None:
            return officer
        if officer.ship in wrecks:
            if Dice(seed, "escape", officer.name).d6() < ESCAPE:
                self._note("killed", officer.name, f"Went down with {officer.ship}.")
                return None
            self._note("wounded", officer.name, f"Pulled from the wreck of {officer.ship}.")
            officer = shipwrecked(officer, self._setup.armoury)
        return self._seasoned(officer)

    def _boarder(
        self, officer: Officer, fighter: Fighter, surgeon: Officer | None, seed: int
    ) -> Officer | None:
        member = replace(survivor(fighter), own=officer.member.own)
        wounds = wounds_in_words(member, self._setup.armoury.tuning)
        if fighter.fate == "dead":
            if not surgeon or Dice(seed, "revival", officer.name).d6() + surgeon.rank < REVIVAL:
                self._note("killed", officer.name, f"Killed in {self._chapter.name}.")
                return None
            self._note("wounded", officer.name, f"Left for dead, and revived by {surgeon.name}.")
        elif sum(member.wounds) > sum(on_foot(officer, self._setup.armoury).wounds):
            self._note("wounded", officer.name, f"Wounded: {wounds}.")
        return self._seasoned(replace(officer, member=member))

    def _seasoned(self, officer: Officer) -> Officer:
        if self._conceded:
            return officer
        risen = seasoned(officer, FOR_VICTORY if self._won else FOR_DEFEAT)
        if risen.skill > officer.skill:
            self._note("promoted", officer.name, f"Rises to {officer.field} {risen.skill}.")
        return risen

    def _seize(self, opened: Callable[[int], bool]) -> None:
        """With no enemy left, there is time to open any lock."""
        field = self._chapter.field.inner
        for prize in self._chapter.prizes:
            if prize.lock is not None and opened(prize.lock):
                self._stow(prize.module, f"Seized from {field.locks[prize.lock].name}.")
            elif prize.lock is None and self._won:
                self._stow(prize.module, f"Seized in {field.title}.")

    def _stow(self, spare: Mount, how: str) -> None:
        self._company = replace(self._company, hold=(*self._company.hold, spare))
        self._note("prize", spare_name(self._setup, spare), how)

    def _note(self, topic: Topic, subject: str, text: str) -> None:
        self.news.append(News(topic, subject, text))
