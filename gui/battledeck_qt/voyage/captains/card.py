"""What is known of one captain: their name, their ship, where it is and whom it sails with."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF

from battledeck.core.words import count, ordinal
from battledeck.voyage import ships, tasks
from battledeck.voyage.computer.bot import TEMPERAMENTS
from battledeck.voyage.counsel.people import honours, memoirs, standings
from battledeck.voyage.counsel.people.memoirs import Bout
from battledeck.voyage.counsel.people.sheets import TITLES
from battledeck.voyage.crew import MOST_OFFICERS
from battledeck.voyage.events import Fought
from battledeck.voyage.state import UNSEEN, Captain, CareerView, sky_of
from battledeck_qt.look import art, paint, theme
from battledeck_qt.sheets.lettering import caption, grid, small, start_of
from battledeck_qt.sheets.sheet import Page, Token
from battledeck_qt.sheets.touchable import Spot, Touchable
from battledeck_qt.voyage.captains.marks import CALLINGS, TOPIC, paint_mark, token_of
from battledeck_qt.voyage.colours import tone
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.pieces.parts import part_face
from battledeck_qt.voyage.pieces.portraits import paint_portrait

WIDTH = 262
_FIGHTS, _FLEETS = "Fights in a voyage", "Following a leader"


class Card(Touchable):
    def __init__(self, helm: Helm) -> None:
        super().__init__("Captain's card", TOPIC, WIDTH - 14)
        self._helm, self.seat = helm, 0
        self._bouts: list[Bout] = []

    def show_captain(self, seat: int) -> None:
        if self.follow(seat, self._helm.view):
            self.seat, self._bouts = (
                seat,
                memoirs.bouts(self._helm.view.setup, self._helm.past.events(Fought), seat),
            )

    def draw(self, page: Page) -> None:
        view = self._helm.view
        captain, profile = view.world.captains[self.seat], view.setup.profiles[self.seat]
        _paint_head(page, view, captain)
        page.tokens(list(_tokens(view, captain, self._bouts)))
        if profile.text:
            page.prose(profile.text)
        self._paint_place(page, view, captain)
        _paint_modules(page, view, captain)
        own = self._helm.captain
        _paint_power(page, view, [captain, *([own] if own and own is not captain else [])])
        _paint_officers(page, captain)
        self._paint_fleet(page, view, captain)

    def _link(self, page: Page, rect: QRectF, words: str, seat: int) -> None:
        paint.box(page.painter, rect, theme.colour("raised"), radius=4)
        paint_mark(page.painter, start_of(rect, 11), 11, self._helm.view.setup, seat)
        small(page.painter, rect.adjusted(21, 0, -2, 0), words, "text")
        show = partial(self._helm.page_wanted.emit, "Captains", seat)
        self.spots.append(Spot(rect, words, show, f"Show {words}."))

    def _paint_place(self, page: Page, view: CareerView, captain: Captain) -> None:
        own, sky, star = self._helm.captain, sky_of(view), captain.star
        rect, lead = page.take(24, 2).adjusted(0, 2, 0, 0), "At"
        if star == UNSEEN and self._bouts:
            last = self._bouts[-1]
            if tasks.known(view, own, last.star) if own else sky.star(last.star).shines:
                star, lead = last.star, f"Unseen. On turn {last.turn}, at"
        if star == UNSEEN:
            art.draw_icon(page.painter, "hidden", start_of(rect, 11), 14, theme.colour("muted"))
            small(page.painter, rect.adjusted(24, 0, 0, 0), "Out of sight")
            words = "Better sensors see further. A fleet's ships always see one another."
            page.explain(rect, "Out of sight", words, "The star map")
            return
        words = f"{lead} {sky.star(star).name}"
        if own and own is not captain and star == captain.star:
            far = sky.distance(own.star, star)
            words += f", {count(far, 'parsec')} off" if star != own.star else ", with you"
        paint.box(page.painter, rect, theme.colour("raised"), radius=4)
        art.draw_icon(page.painter, "pin", start_of(rect, 11), 14, theme.colour("accent"))
        small(page.painter, rect.adjusted(24, 0, -2, 0), words, "text")
        show = partial(self._helm.reveal, star)
        self.spots.append(Spot(rect, "Show on the map", show, f"{words}. Show it on the map."))

    def _paint_fleet(self, page: Page, view: CareerView, captain: Captain) -> None:
        followers = [each.seat for each in view.world.captains if each.leader == captain.seat]
        leaders = [] if captain.leader is None else [captain.leader]
        for name, seats in (("Follows", leaders), ("Followed by", followers)):
            if seats:
                page.explain(caption(page, name), "A fleet", standings.FLEET, _FLEETS)
            for cell, seat in zip(grid(page, len(seats), 2, 20, 3), seats, strict=True):
                self._link(page, cell, view.setup.sides[seat], seat)
        if not (leaders or followers):
            page.explain(caption(page, "Sails alone"), "A fleet", standings.FLEET, _FLEETS)


def _paint_head(page: Page, view: CareerView, captain: Captain) -> None:
    painter, setup, rect = page.painter, view.setup, page.take(66, 4).adjusted(0, 6, 0, 0)
    profile, shade = setup.profiles[captain.seat], theme.colour(tone(setup, captain.seat))
    frame, kind = QRectF(rect.left(), rect.top(), 60, 60), ships.class_of(setup, captain)
    paint.box(painter, frame, theme.colour("space"), shade, 7, 1.4)
    art.draw_turned(painter, f"ships/{kind}-{profile.colour}", frame.center(), 54, -40, shade)
    line = QRectF(frame.right() + 9, rect.top(), rect.width() - 69, 24)
    paint.text(
        painter, line, profile.name, theme.font("heading", display=True), theme.colour("text")
    )
    line = line.adjusted(0, 24, 0, 17)
    small(painter, line, f"{profile.ship}, a {kind}")
    page.explain(line.adjusted(0, -24, 0, 0), profile.name, f"Of the {profile.ship}.", TOPIC)
    place, score = (
        standings.place_in_score(view.world, captain.seat),
        view.world.standings[captain.seat].score,
    )
    line.translate(0, 17)
    small(
        painter,
        line,
        f"{ordinal(place)}, with {count(score, 'point')}",
        "text",
        bold=True,
    )
    page.explain(
        line, f"Score {score}", standings.score_words(setup, view.world, captain.seat), TOPIC
    )


def _tokens(view: CareerView, captain: Captain, bouts: list[Bout]) -> Iterator[Token]:
    if calling := view.setup.profiles[captain.seat].calling:
        name, shade = calling.capitalize(), tone(view.setup, captain.seat)
        yield Token(CALLINGS[calling], name, "Reputation", TEMPERAMENTS[calling], TOPIC, shade)
    yield from map(token_of, honours.titles(view, captain.seat))
    if bouts:
        won = sum(each.ship.fate == "won" for each in bouts)
        lines = [f"Turn {b.turn}: {b.ship.fate}, against {b.foe}" for b in bouts[-5:]]
        yield Token("duel", f"Won {won} of {len(bouts)}", "Fights", "\n".join(lines), _FIGHTS)
    if captain.truce >= view.world.turn:
        help = "A beaten ship cannot be attacked until that turn is over."
        yield Token("flag", f"Truce to turn {captain.truce}", "Truce", help, _FIGHTS, "good")


def _paint_modules(page: Page, view: CareerView, captain: Captain) -> None:
    heading = caption(page, "Modules", "as registered" if captain.star == UNSEEN else "as seen")
    words = "Earth's register lists every ship's modules. Their cards show only in sight."
    page.explain(heading, "Modules", words, "Fitting modules")
    for cell, part in zip(grid(page, len(captain.parts), 7, 28, 3), captain.parts, strict=True):
        face = part_face(view.setup, part)
        shade = theme.colour(face.family if part.cards else "faint")
        paint.box(page.painter, cell, theme.colour("raised"), radius=4)
        art.draw_icon(page.painter, face.icon, start_of(cell, 11), 16, shade)
        small(
            page.painter, cell.adjusted(0, 0, -3, 0), str(part.tech), "text", paint.RIGHT, bold=True
        )
        cards = (
            "Its cards are unseen."
            if captain.star == UNSEEN
            else f"It has {count(part.cards, 'card')}."
        )
        page.explain(cell, f"{face.name}, tech {part.tech}", cards, "Fitting modules")


def _paint_power(page: Page, view: CareerView, captains: list[Captain]) -> None:
    powers = [ships.power(view.setup, each) for each in captains]
    whole = caption(page, "Power", "each ship alone")
    for captain, power in zip(captains, powers, strict=True):
        line, own = page.take(15), captain.seat == view.seat
        small(page.painter, line, "Yours" if own else "Theirs")
        small(page.painter, line, str(power), "text", paint.RIGHT, bold=True)
        bar = line.adjusted(42, 4, -30, -4)
        bar.setWidth(max(2, bar.width() * power / max(1, *powers)))
        paint.box(
            page.painter,
            bar,
            theme.colour("text" if own else tone(view.setup, captain.seat)),
            radius=2,
        )
        whole |= line
    words = (
        "The hits that all a ship's weapon cards could make in a duel. Unseen cards count as full."
    )
    page.explain(whole, "Power", words, _FIGHTS)


def _paint_officers(page: Page, captain: Captain) -> None:
    if not captain.officers:
        return
    caption(page, "Officers")
    cells = grid(page, len(captain.officers), MOST_OFFICERS, 22, 2)
    for cell, officer in zip(cells, captain.officers, strict=True):
        paint_portrait(page.painter, cell, officer)
        words = f"{TITLES[officer.calling]}, level {officer.grade(officer.calling).level}."
        page.explain(cell, officer.name, words, "Officers and experience")
