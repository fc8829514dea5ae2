"""The log of a conquest: each event in plain words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from battledeck.board import Cell
from battledeck.conquest import control, economy, hulls
from battledeck.conquest import events as ev
from battledeck.conquest.cards import STAGES
from battledeck.conquest.effects import card_text
from battledeck.conquest.places import sector_name
from battledeck.conquest.state import ConquestView, Vessel
from battledeck.core.story import DECISIVE, SLIGHT, Detail, Entry, Weight
from battledeck.core.words import count, signed

Frame = tuple[Any, Any]
_COLUMNS = 1000


def narrate(frames: Sequence[Frame], since: int = 0) -> Iterator[Entry]:
    """From one of the frames on. A line's `unit` is the sector that `sector_of` gives."""
    for number in range(since, len(frames)):
        event, view = frames[number]
        if isinstance(view, ConquestView):
            before = frames[number - 1][1] if number else None
            yield from _Teller(number, before, view).lines(event)


def sector_of(entry: Entry) -> Cell | None:
    return None if entry.unit is None else (entry.unit % _COLUMNS, entry.unit // _COLUMNS)


def battle_number(frame: Frame) -> int | None:
    """Among those fought, from 0, if the frame is of a battle's end."""
    event, view = frame
    return view.galaxy.battles - 1 if isinstance(event, ev.Fought) and event.rounds else None


def completed_tree(view: ConquestView, event: ev.Researched) -> str:
    """The name of the one that it completed, if any."""
    trees = control.complete_trees(view, view.galaxy.active)
    return next((t.name for t in trees if event.technology in (c.id for c in t.technologies)), "")


class _Teller:
    def __init__(self, frame: int, before: object, view: ConquestView) -> None:
        self.frame, self.view, self.galaxy = frame, view, view.galaxy
        self.before = before if isinstance(before, ConquestView) else None
        self.sides = view.setup.sides

    def lines(self, event: object) -> Iterator[Entry]:
        if not self.frame and not isinstance(event, ev.Dealt):
            yield self._heading()
        match event:
            case ev.Dealt():
                yield from self._left_untaken()
                yield self._heading()
            case ev.Collected(seat):
                if seat != self.galaxy.order[0].seat:
                    yield from self._left_untaken()
                yield self._collected(event)
            case _ if tell := _TELLERS.get(type(event)):
                yield tell(self, event)

    def _line(
        self,
        text: str,
        icon: str,
        cell: Cell | None = None,
        details: Iterable[str | Detail] = (),
        *,
        seat: int | None = None,
        kind: Weight = "plain",
        weight: float = 0,
    ) -> Entry:
        """By default, of the seat whose turn it is."""
        unit = None if cell is None else cell[0] + cell[1] * _COLUMNS
        steps = tuple(Detail(each) if isinstance(each, str) else each for each in details if each)
        seat = self.galaxy.active if seat is None else seat
        return Entry(self.frame, text, icon, seat, unit, None, steps, kind, weight)

    def _place(self, cell: Cell) -> str:
        return sector_name(self.view, cell)

    def _paid(self, paid: ev.Tokens) -> str:
        purses = ", ".join(f"{tokens} from {self._place(cell)}" for cell, tokens in paid)
        return f"Cost {count(sum(tokens for _, tokens in paid), 'token')}: {purses}."

    def _fleet(self, vessels: Iterable[Vessel]) -> str:
        names = Counter(hulls.name_of(self.view, vessel) for vessel in vessels)
        return ", ".join(f"{name} ×{n}" if n > 1 else name for name, n in names.items())

    def _heading(self) -> Entry:
        cards = self.view.setup.tuning.order_cards
        order = (f"{self.sides[seat]}: {cards[card].name}" for card, seat in self.galaxy.order)
        return self._line(f"Turn {self.galaxy.turn}", "", None, order, kind="heading")

    def _collected(self, event: ev.Collected) -> Entry:
        details = []
        for cell, tokens in event.income:
            system = self.galaxy.system_at(cell)
            assert system is not None
            parts = economy.income_parts(self.view, system)
            sums = ", ".join(f"{name} {signed(amount)}" for name, amount in parts)
            details.append(f"{system.name} pays {tokens}: {sums}")
        if mended := [each for each in self.galaxy.vessels if each.id in event.mended]:
            details.append(f"Mended: {self._fleet(mended)}")
        total = count(sum(tokens for _, tokens in event.income), "token")
        return self._line(f"{self.sides[event.seat]} collects {total}.", "tokens", None, details)

    def _left_untaken(self) -> Iterator[Entry]:
        """The systems where a seat's ships were too weak, as it ended its turn."""
        view = self.before or self.view
        seat = view.galaxy.active if self.before else view.galaxy.order[0].seat
        for system in view.galaxy.systems:
            if system.owner != seat and (fleet := view.galaxy.fleet_at(system.cell, seat)):
                has, needs = hulls.strength(view, fleet), control.hold(view, system)
                why = [
                    f"It takes {needs} strength to capture.",
                    *(f"{hulls.name_of(view, v)} has {hulls.strength(view, [v])}." for v in fleet),
                    "It is blockaded, and pays nothing." * economy.blockaded(view, system),
                ]
                text = f"{system.name} is not taken: {has} strength of the {needs} needed."
                if has < needs:
                    yield self._line(text, "guard", system.cell, why, seat=seat, kind="minor")

    def built(self, event: ev.Built) -> Entry:
        vessel = event.vessel
        design = hulls.design_of(self.view, vessel.seat, vessel.hull)
        text = f"{self._place(vessel.cell)} launches {design.name}, a {design.ship_class}."
        return self._line(text, "shipyard", vessel.cell, [self._paid(event.paid)])

    def grew(self, event: ev.Grew) -> Entry:
        place, paid = self._place(event.cell), self._paid(event.paid)
        if event.nexus is None:
            text = f"{place} grows into a {event.stage} system."
            weight = SLIGHT * STAGES.index(event.stage) ** 3
            return self._line(text, "world", event.cell, [paid], weight=weight)
        seat, card = self.galaxy.active, self.view.setup.catalogue.colours[event.nexus].nexus
        done, needed = control.progress(self.view, seat)["building"]
        text = f"{self.sides[seat]} makes {place} its {card.name}: {done} of the {needed} that win."
        details = card_text(self.view.setup, card), paid
        return self._line(text, "nexus", event.cell, details, kind="major", weight=1.2 + done / 10)

    def improved(self, event: ev.Improved) -> Entry:
        card = self.view.setup.tuning.improvements[event.improvement]
        details = card_text(self.view.setup, card), self._paid(event.paid)
        text = f"{self._place(event.cell)} builds a {card.name}."
        return self._line(text, card.icon or "boost", event.cell, details)

    def researched(self, event: ev.Researched) -> Entry:
        seat, card = self.galaxy.active, self.view.setup.catalogue.technologies[event.technology]
        text, icon = f"{self.sides[seat]} researches {card.name}", card.icon or "science"
        details = card_text(self.view.setup, card), self._paid(event.paid)
        if not (tree := completed_tree(self.view, event)):
            return self._line(f"{text}.", icon, None, details, weight=0.2 if card.needs else 0.1)
        done, needed = control.progress(self.view, seat)["research"]
        text += f", and completes {tree}: {done} of the {count(needed, 'tree')} that win."
        return self._line(text, icon, None, details, kind="major", weight=1 + done / 10)

    def scrapped(self, event: ev.Scrapped) -> Entry:
        vessel = event.vessel
        text = f"{self._fleet([vessel])} is scrapped at {self._place(vessel.cell)}."
        return self._line(text, "delete", vessel.cell, kind="minor")

    def moved(self, event: ev.Moved) -> Entry:
        fleet = [each for each in self.galaxy.vessels if each.id in event.ships]
        who = f"{self._fleet(fleet)} moves" if len(fleet) == 1 else f"{len(fleet)} ships move"
        goal = event.path[-1]
        stop = "Enemy ships are" if self.galaxy.rivals_at(goal, fleet[0].seat) else ""
        details = (
            self._fleet(fleet) * (len(fleet) > 1),
            f"{count(event.steps, 'step')} from {self._place(event.path[0])}.",
            f"{stop or 'A nebula or an interdiction is'} there, so the move ends." * event.halted,
        )
        return self._line(f"{who} to {self._place(goal)}.", "move", goal, details, kind="minor")

    def attacked(self, event: ev.Attacked) -> Entry:
        assault, sides = event.assault, self.sides
        cell, seats = assault.cell, (assault.attacker, assault.defender)
        fleets = (f"{sides[s]}: {self._fleet(self.galaxy.fleet_at(cell, s))}" for s in seats)
        text = f"{sides[seats[0]]} attacks {sides[seats[1]]} at {self._place(cell)}."
        return self._line(text, "fire", cell, fleets)

    def fought(self, event: ev.Fought) -> Entry:
        assault, sides = event.assault, self.sides
        cell, seats = assault.cell, (assault.attacker, assault.defender)
        place, lost = self._place(cell), (*event.destroyed, *event.trapped)
        details: list[str | Detail] = []
        for seat in seats:
            details += [Detail(sides[seat], heading=True), *self._fates(event, seat)]
        weight = min(0.9 * DECISIVE, 0.1 + 0.1 * hulls.strength(self.view, lost))
        if not event.rounds:
            text = f"{sides[assault.defender]} retreats from {place}"
            text += f", and loses {count(len(lost), 'ship')}." if lost else "."
            return self._line(text, "back", cell, details, seat=assault.defender, weight=weight)
        details.append(f"Fought {assault.manner}, in {count(event.rounds, 'round')}.")
        if event.holder is None:
            text = f"{' and '.join(sides[s] for s in seats)} destroy each other at {place}."
        else:
            beaten = seats[event.holder == assault.attacker]
            verb = "defeats" if event.holder == assault.attacker else "beats off"
            theirs = sum(vessel.seat == beaten for vessel in lost)
            toll = f"{count(theirs, 'ship')} for the loss of {len(lost) - theirs or 'none'}"
            text = f"{sides[event.holder]} {verb} {sides[beaten]} at {place}"
            text += f", destroying {toll}." if theirs else "."
        return self._line(
            text, "destroyed", cell, details, seat=event.holder, kind="major", weight=weight
        )

    def _fates(self, event: ev.Fought, seat: int) -> Iterator[str]:
        fates = [(each, "is destroyed") for each in event.destroyed]
        fates += [(each, "is lost, with nowhere to fall back to") for each in event.trapped]
        for each in event.survivors:
            stays, whole = each.cell == event.assault.cell, hulls.boxes(self.view, each)
            where = "holds the sector" if stays else f"falls back to {self._place(each.cell)}"
            left = hulls.boxes_left(self.view, each)
            harm = f"with {left} of {whole} boxes" if each.damage else "unharmed"
            fates.append((each, f"{where}, {harm}"))
        return (f"{self._fleet([each])} {fate}." for each, fate in fates if each.seat == seat)

    def gained(self, event: ev.Gained) -> Entry:
        system = self.galaxy.system_at(event.cell)
        assert system is not None
        text = f"{event.by.capitalize()} brings {count(event.tokens, 'token')} to {system.name}."
        return self._line(text, "tokens", event.cell, seat=system.owner)

    def taken(self, event: ev.Taken) -> Entry:
        system, seat = event.system, self.galaxy.active
        details = (
            f"A {system.stage} system, which pays {economy.income(self.view, system)} a turn.",
            f"It comes with {count(system.tokens, 'token')}." * bool(system.tokens),
            card_text(self.view.setup, system.card),
        )
        if event.former is None:
            text = f"{self.sides[seat]} settles {system.name}."
            return self._line(text, "flag", system.cell, details, weight=SLIGHT)
        was = (self.before or self.view).galaxy.system_at(system.cell) or system
        prize = "Capital" if "capital" in was.improvements else "nexus" * bool(was.nexus)
        former = self.sides[event.former]
        whose = f", the {prize} of {former}" if prize else f" from {former}"
        weight = DECISIVE if prize else 0.3 + 0.1 * STAGES.index(system.stage)
        text = f"{self.sides[seat]} takes {system.name}{whose}."
        return self._line(text, "flag", system.cell, details, kind="major", weight=weight)

    def fell(self, event: ev.Fell) -> Entry:
        text, heir = f"{self.sides[event.seat]} concedes.", "Left to nobody"
        if event.conqueror is not None:
            victor = self.sides[event.conqueror]
            text, heir = f"{self.sides[event.seat]} falls to {victor}.", f"Passed to {victor}"
        details = (
            "It has no Capital or nexus left." * (event.conqueror is not None),
            f"{heir}: {', '.join(each.name for each in event.systems)}." * bool(event.systems),
        )
        return self._line(
            text, "skull", None, details, seat=event.seat, kind="major", weight=DECISIVE + 1
        )

    def ended(self, event: ev.Ended) -> Entry:
        worths = (f"{side}: worth {n}" for side, n in zip(self.sides, event.worths, strict=True))
        reason, weight = event.outcome.reason, DECISIVE + 2
        line = self._line(reason, "trophy", None, worths, kind="major", weight=weight)
        return line._replace(seat=min(event.outcome.winners, default=None))


_TELLERS: dict[type, Any] = {
    ev.Built: _Teller.built,
    ev.Grew: _Teller.grew,
    ev.Improved: _Teller.improved,
    ev.Researched: _Teller.researched,
    ev.Scrapped: _Teller.scrapped,
    ev.Moved: _Teller.moved,
    ev.Attacked: _Teller.attacked,
    ev.Fought: _Teller.fought,
    ev.Gained: _Teller.gained,
    ev.Taken: _Teller.taken,
    ev.Fell: _Teller.fell,
    ev.Ended: _Teller.ended,
}
"""An `Answered` has no line, since the battle's own says how it was fought."""
