"""The steps of a lesson in a career. Each goes by the view, so none counts on a roll or a deal."""

from typing import Literal

from msgspec.structs import replace

from battledeck.core.errors import Refused
from battledeck.voyage import cards, itineraries
from battledeck.voyage.commands import Commit, Errand
from battledeck.voyage.counsel import guidance
from battledeck.voyage.counsel.ashore import outings
from battledeck.voyage.counsel.goods import dealing, fittings, supplies
from battledeck.voyage.counsel.prospects import work
from battledeck.voyage.pilot import errands, jobs
from battledeck.voyage.stars import EARTH
from battledeck.voyage.state import CareerView, Part, Secret
from battledeck_qt.tutorial import cues
from battledeck_qt.tutorial.cues import Cue
from battledeck_qt.tutorial.tutor import Step
from battledeck_qt.voyage import cues as bridge
from battledeck_qt.voyage.pieces.parts import part_title
from battledeck_qt.voyage.screen import BridgeScreen

Draft = Commit | None
Place = Literal["Earth", "deposit"]


def _orders(view: CareerView, draft: Draft) -> Commit:
    return draft or errands.standing(view)


def _drafted(view: CareerView, orders: Commit) -> Draft:
    """Standing orders are no draft, though Undo may bring them back as one."""
    return None if orders == errands.standing(view) else orders


def _secret(view: CareerView, kind: str) -> Secret:
    for secret in view.world.secrets_of(view.seat):
        if secret.kind == kind:
            return secret
    raise Refused(f"the captain has no {kind} secret")


def _star(view: CareerView, place: Place) -> int:
    return EARTH if place == "Earth" else _secret(view, "exploration").star


class Select(Step, frozen=True, tag="select"):
    star: Place

    def done(self, screen: BridgeScreen) -> bool:
        return screen.helm.star == _star(screen.helm.view, self.star)

    def cue(self, screen: BridgeScreen) -> Cue:
        cue = bridge.pick_star(screen, _star(screen.helm.view, self.star)) or Cue("")
        return bridge.past_notice(screen, cue)


class Read(Step, frozen=True, tag="read"):
    """Opens a line of the report."""

    def done(self, screen: BridgeScreen) -> bool:
        return any(line.isExpanded() for line in bridge.report_lines(screen))

    def cue(self, screen: BridgeScreen) -> Cue:
        return bridge.read_report(screen)


class Open(Step, frozen=True, tag="page"):
    page: Literal["Map", "Market", "Ship", "Crew", "Adventure", "Captains"]

    def done(self, screen: BridgeScreen) -> bool:
        return screen.page == self.page

    def cue(self, screen: BridgeScreen) -> Cue:
        return bridge.to_page(screen, self.page) or Cue("")


class Seal(Step, frozen=True, tag="commit"):
    """One turn, or as many as the errand takes."""

    def plot(self, view: CareerView, draft: Draft) -> Draft:
        return _drafted(view, _orders(view, draft))

    def command(self, view: CareerView, draft: Draft) -> Commit:
        return _orders(view, draft)

    def unfinished(self, view: CareerView, draft: Draft) -> bool:
        return _orders(view, draft).errand is not None

    def cue(self, screen: BridgeScreen) -> Cue:
        return bridge.in_bar(screen, "Commit")


class GoOn(Seal, frozen=True, tag="go-on"):
    def cue(self, screen: BridgeScreen) -> Cue:
        return bridge.in_bar(screen, "Go on")


class _Send(Step, frozen=True, kw_only=True):
    """An errand, from a star's panel."""

    go_on: bool = False
    """Whether it is then played to its end."""

    def offer(self, view: CareerView) -> tuple[Errand, str]:
        """With the name that the panel gives it."""
        raise NotImplementedError

    def _given(self, view: CareerView, draft: Draft) -> Commit:
        errand, _ = self.offer(view)
        return errands.piloted(view, _orders(view, draft), errand)

    def plot(self, view: CareerView, draft: Draft) -> Draft:
        return _drafted(view, self._given(view, draft))

    def command(self, view: CareerView, draft: Draft) -> Commit | None:
        orders = _orders(view, draft)
        return orders if self.go_on and orders == self._given(view, draft) else None

    def unfinished(self, view: CareerView, draft: Draft) -> bool:
        return self.go_on and _orders(view, draft).errand is not None

    def cue(self, screen: BridgeScreen) -> Cue:
        view, orders = screen.helm.view, screen.helm.orders
        if orders == self._given(view, orders):
            return bridge.in_bar(screen, "Go on")
        errand, name = self.offer(view)
        star = view.captain.star if errand.task == "explore" else errands.goal_of(view, errand)
        order = Cue(f"Click {name.partition(' (')[0]}.", cues.spot_in(screen.star.sheet, name))
        return bridge.past_notice(screen, bridge.pick_star(screen, star) or order)


class Travel(_Send, frozen=True, tag="travel"):
    star: Place

    def offer(self, view: CareerView) -> tuple[Errand, str]:
        return Errand("travel", _star(view, self.star)), "Go there"


class Explore(_Send, frozen=True, tag="explore"):
    def offer(self, view: CareerView) -> tuple[Errand, str]:
        return Errand("explore"), "Explore onward"


class Mine(_Send, frozen=True, tag="mine"):
    def offer(self, view: CareerView) -> tuple[Errand, str]:
        deposit = _secret(view, "exploration")
        return Errand("mine", secret=deposit.id), work.using(view, Commit(), deposit).name


class Salvage(_Send, frozen=True, tag="salvage"):
    def offer(self, view: CareerView) -> tuple[Errand, str]:
        wreck = _secret(view, "salvage")
        return Errand("salvage", secret=wreck.id), work.using(view, Commit(), wreck).name


class Fit(Step, frozen=True, tag="fit"):
    """A spare that betters some fitted module."""

    def _refit(self, view: CareerView, orders: Commit) -> tuple[Part, str, Commit]:
        for part in guidance.upgrades(view, orders):
            for words, refit in fittings.refits(view.setup, view.captain, orders, part).items():
                if not refit.fault:
                    return part, words, refit.orders
        raise Refused("no spare is better than a fitted module")

    def plot(self, view: CareerView, draft: Draft) -> Draft:
        return self._refit(view, _orders(view, draft))[2]

    def cue(self, screen: BridgeScreen) -> Cue:
        if turn := bridge.to_page(screen, "Ship"):
            return turn
        view, page = screen.helm.view, screen.page_named("Ship")
        part, words, _ = self._refit(view, screen.helm.orders)
        if page.rack.chosen == part.id:
            return Cue(f"Click {words}.", cues.button_in(page.bench, words))
        name = part_title(view.setup, part)
        return bridge.past_notice(screen, Cue(f"Click {name}.", cues.spot_in(page.rack, name)))


class Sell(Step, frozen=True, tag="sell"):
    """The dearest ore in the hold, but for what its modules will want."""

    def _surplus(self, view: CareerView) -> tuple[str, int]:
        ore = supplies.dearest(view.setup, view.captain)
        return ore, supplies.reserve(view.setup, view.captain, ore)

    def plot(self, view: CareerView, draft: Draft) -> Draft:
        orders, (ore, keep) = _orders(view, draft), self._surplus(view)
        market = dealing.market_at(view, orders, view.captain.star, ore)
        if not (bargain := dealing.best_bargain(market, "sell", keep)):
            raise Refused(f"no {ore} can be sold here")
        return replace(orders, quotes=dealing.overriding(market.quotes, bargain.quote))

    def cue(self, screen: BridgeScreen) -> Cue:
        if turn := bridge.to_page(screen, "Market"):
            return turn
        page, (ore, keep) = screen.page_named("Market"), self._surplus(screen.helm.view)
        exchange = page.exchange
        if not exchange.isVisible():
            cue = Cue("Click Ore.", cues.button_in(page, "Ore"))
        elif exchange.ore != ore or exchange.elsewhere:
            cue = Cue(f"Click {ore}.", cues.spot_in(exchange.ores, ore))
        else:
            deal = cues.button_in(exchange.ticket, "Sell surplus" if keep else "Sell all")
            cue = Cue(f"Click “{deal.widget.property('text')}”.", deal)
        return bridge.past_notice(screen, cue)


class Prospect(Step, frozen=True, tag="prospect"):
    """One try, from the hand."""

    def plot(self, view: CareerView, draft: Draft) -> Draft:
        orders = _orders(view, draft)
        return replace(orders, deck=jobs.with_job(view, orders, cards.Prospect()))

    def cue(self, screen: BridgeScreen) -> Cue:
        hand = screen.deck.table.hand
        if "Prospect" not in (names := [face.name for face in hand.faces]):
            return Cue("Click Actions.", cues.button_in(screen.deck, "Actions"))
        return Cue("Click Prospect.", cues.card_in(hand, names.index("Prospect")))


class Buy(Step, frozen=True, tag="buy"):
    """From Earth's yard."""

    module: str

    def plot(self, view: CareerView, draft: Draft) -> Draft:
        orders = _orders(view, draft)
        return replace(orders, buy=(*orders.buy, self.module))

    def cue(self, screen: BridgeScreen) -> Cue:
        if turn := bridge.to_page(screen, "Market"):
            return turn
        page = screen.page_named("Market")
        stalls = page.saleroom.stalls
        if not stalls.isVisible():
            return Cue("Click Auctions and yard.", cues.button_in(page, "Auctions and yard"))
        ware = next(w for w in stalls.wares if (w.stall, w.part.type) == ("plain", self.module))
        name, deed = part_title(screen.helm.view.setup, ware.part), f"Buy for {ware.price}"
        if stalls.chosen == ware:
            cue = Cue(f"Click {deed}.", cues.button_in(page.saleroom.rostrum, deed))
        else:
            cue = Cue(f"Click {name}.", cues.spot_in(stalls, name))
        return bridge.past_notice(screen, cue)


class Venture(Step, frozen=True, tag="venture"):
    """The nearest adventure, facing everything but its skirmishes."""

    def _plan(self, view: CareerView) -> tuple[outings.Outing, cards.Venture]:
        if not (known := outings.known(view)):
            raise Refused("the captain knows of no adventure")
        taken = tuple(not episode.fight for episode in itineraries.row_of(view, known[0].site))
        return known[0], cards.Venture(outings.fittest(view.captain).id, taken, known[0].secret)

    def plot(self, view: CareerView, draft: Draft) -> Draft:
        orders = _orders(view, draft)
        return replace(orders, deck=outings.with_venture(view, orders, *self._plan(view)))

    def cue(self, screen: BridgeScreen) -> Cue:
        if turn := bridge.to_page(screen, "Adventure"):
            return turn
        view, page = screen.helm.view, screen.page_named("Adventure")
        outing, wanted = self._plan(view)
        cue = Cue("Click Send ashore.", cues.button_in(page, "Send ashore"))
        episodes, planned = itineraries.row_of(view, outing.site), page.planner.card_for(outing)
        for episode, faced, wish in zip(episodes, planned.taken, wanted.taken, strict=True):
            if faced != wish:
                deed = "face it" if wish else "skip its skirmish today"
                cue = Cue(f"Click {episode.name}, to {deed}.", cues.spot_in(page.row, episode.name))
        if page.planner.shown != outing:
            name = outings.adventure_of(view, outing.site).name
            cue = Cue(f"Click {name}.", cues.spot_in(page.shelf, name))
        return bridge.past_notice(screen, cue)
