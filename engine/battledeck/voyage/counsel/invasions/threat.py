"""An invasion as its page tells it: the countdown, what is at stake, and each raider."""

from typing import NamedTuple

from msgspec.structs import replace

from battledeck.core.words import count
from battledeck.fleet.modules import CARDS
from battledeck.voyage import ships
from battledeck.voyage.commands import Way
from battledeck.voyage.counsel.intrigue.names import raider_name
from battledeck.voyage.counsel.invasions import march
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.invasions import raids
from battledeck.voyage.invasions.advance import raging, sack_share
from battledeck.voyage.invasions.records import Invasion, Raider
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import UNSEEN, Auxiliary, Captain, CareerView, Clash, sky_of

_FIGHTS = "A raider fights a ship that ends its deck at its star."
WEAKNESS = (
    "One whose weakness is known fights at tech 1, with few cards. A Scan near it may find that."
)


class Countdown(NamedTuple):
    turns: int | None
    caption: str
    words: str


def countdown(view: CareerView, invasion: Invasion) -> Countdown:
    turn, sack, left = view.world.turn, march.sack_turn(view), len(invasion.raiders)
    fleet = f"{count(invasion.strength, 'raider')} of tech {invasion.tech}"
    if left < invasion.strength:
        fleet = f"{left} of {fleet}"
    if not left:
        return Countdown(0, "raiders are left", "The invasion is beaten.")
    if not raging(view):
        words = f"{fleet} will appear on turn {invasion.arrives}, and march on Earth."
        return Countdown(invasion.arrives - turn, "until they come", words)
    if sack is None:
        return Countdown(None, "until the sack", f"{fleet}, on the march and out of sight.")
    if invasion.sacks:
        words = f"{fleet}. Earth is besieged, and falls on turn {sack}."
    else:
        unseen = " or sooner" * any(each.star == UNSEEN for each in invasion.raiders)
        words = f"{fleet}. After a siege, Earth falls on turn {sack}{unseen}."
    return Countdown(sack - turn, "until the sack" if sack > turn else "is the last", words)


class Stake(NamedTuple):
    icon: str
    figure: str
    caption: str
    help: str
    good: bool


def stakes(view: CareerView, invasion: Invasion) -> list[Stake]:
    laws, share, own = view.setup.laws.invasions, sack_share(view, invasion), view.own
    dismay = f" Every people loses {laws.dismay} loyalty." * ("senate" in view.setup.systems)
    sack = (
        f"The raiders that are left would take {share}% of every captain's credits. Each that is "
        f"beaten lessens that, and with none left there is no sack.{dismay}"
    )
    bounty = f"Whoever beats one gets the credits, and a tech {invasion.tech} module from it."
    cost = f"−{own.credits * share // 100}" if own else f"−{share}%"
    return [
        Stake("flame", cost, "a sack costs you" if own else "by a sack", sack, False),
        Stake("coins", f"+{laws.bounty}", "each bounty", bounty, True),
    ]


class Foe(NamedTuple):
    raider: Raider
    name: str
    weak: bool
    """Whether the seat knows its weakness."""
    power: int
    """As it would fight the seat."""
    where: str

    @property
    def seen(self) -> bool:
        """If not, its wear is unknown, and it is taken to be whole."""
        return self.raider.star != UNSEEN

    def bout(self, *, weak: bool) -> str:
        """Names a fight, so that raiders that are alike share their odds."""
        return f"{'weak' if weak else 'strong'} {self.raider.cards}"


def _power(view: CareerView, ship: Auxiliary) -> int:
    return ships.power(view.setup, Captain(0, EARTH, ship.parts))


def _where(view: CareerView, raider: Raider) -> str:
    if raider.star == UNSEEN:
        return "Out of sight"
    if view.own and raider.star == view.own.star and raging(view):
        return "Here!"
    place = star_name(view, raider.star)
    if view.own and (far := sky_of(view).distance(view.own.star, raider.star)):
        return f"{place}, {far} pc"
    return place


def foes(view: CareerView) -> list[Foe]:
    found, invasion = [], view.world.invasion
    for raider in invasion.raiders if invasion else ():
        assert invasion is not None
        weak = raids.exposed(view, [view.seat], raider)
        ship = raids.armed(view, invasion, raider, weak=weak)
        found.append(Foe(raider, ship.name, weak, _power(view, ship), _where(view, raider)))
    return found


def bouts(view: CareerView) -> dict[str, tuple[Clash, Way]]:
    """The seat's ship as it is, against each raider: as things stand, and with its weakness."""
    fights: dict[str, tuple[Clash, Way]] = {}
    invasion, captain = view.world.invasion, view.captain
    for foe in foes(view):
        assert invasion is not None
        clash = raids.raid_on(view, invasion, replace(foe.raider, star=captain.star), captain)
        for weak in (foe.weak, True):
            ship = raids.armed(view, invasion, foe.raider, weak=weak)
            met = replace(clash, auxiliaries=(ship, *clash.auxiliaries[1:]))
            fights.setdefault(foe.bout(weak=weak), (met, "duel"))
    return fights


def foe_help(view: CareerView, foe: Foe) -> str:
    yours = f", to your {ships.power(view.setup, view.own)}" if view.own else ""
    secret = "You know its weakness." if foe.weak else "A Scan near it may find its weakness."
    return f"{_FIGHTS} Its power is {foe.power}{yours}. {secret if view.own else ''}".strip()


def wear_words(foe: Foe) -> str:
    cards = f"It has {foe.raider.cards} of {CARDS} cards in each module"
    known = cards if foe.seen else "It is out of sight"
    return f"{known}. Fights wear it down, and it regains one a turn."


class Call(NamedTuple):
    """The raiders that are at a star, or will be."""

    first: int
    """The number of the first to come."""
    title: str
    figure: str
    help: str


def call_at(view: CareerView, star: int) -> Call | None:
    if not (due := march.due_at(view, star)):
        return None
    number, halt = due[0]
    several = sum(each.first == halt.first for _, each in due)
    who = count(several, "raider") if several > 1 else raider_name(view, number)
    stays = (f"{raider_name(view, n)} is here {march.turns_words(each)}." for n, each in due)
    help = "\n".join([*stays, _FIGHTS])
    if halt.first == view.world.turn:
        return Call(number, f"{who} here now", who, help)
    return Call(number, f"{who} on turn {halt.first}", f"turn {halt.first}", help)


def calm_words(view: CareerView) -> str:
    (least, most), (near, far) = view.setup.laws.invasions.every, view.setup.laws.invasions.omens
    end, past = view.setup.turn_limit, view.world.legends
    since = past[-1].turn if past else 0
    seldom = end is not None and since + least > end
    if past and seldom:
        return "Another is unlikely before the career ends."
    return f"Raiders come every {least} to {most} turns. " * (not seldom) + (
        f"From {near} to {far} turns before a horde comes, a Scan or a pod's rumour can warn of it."
    )
