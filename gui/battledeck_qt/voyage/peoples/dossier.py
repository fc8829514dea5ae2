"""The chosen people, one of its pods, and all that can be done there."""

from functools import partial

from PySide6.QtCore import QRectF

from battledeck.core.words import capital
from battledeck.voyage.cards import Ask, Favour
from battledeck.voyage.counsel.peoples import pods, regard, visits
from battledeck.voyage.counsel.peoples.visits import Visit
from battledeck.voyage.counsel.senate.wording import mood_words
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.peoples.records import Pod
from battledeck_qt.look import paint, theme
from battledeck_qt.sheets.lettering import small
from battledeck_qt.sheets.sheet import Page, Token
from battledeck_qt.sheets.touchable import Spot
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.map.layer import Badge
from battledeck_qt.voyage.map.rows import link_row
from battledeck_qt.voyage.peoples.visits import draw_visit
from battledeck_qt.voyage.pieces.emblems import paint_emblem
from battledeck_qt.voyage.pieces.ledger import Ledger
from battledeck_qt.voyage.pieces.portraits import TONES

_TOPICS: dict[type, str] = {Favour: "Favours", Ask: "Boons"}
_TEMPLE = Badge("temple", "accent", "Prophesy here", "It is a temple.", "Prophecy")


class Dossier(Ledger):
    def __init__(self, helm: Helm) -> None:
        super().__init__(helm, "The chosen people", "Pods", 300)
        self._people, self._visits = "", list[tuple[Visit, str]]()
        self._pod: Pod | None = None

    def show_chosen(self, people: str, pod: Pod | None) -> None:
        view, orders = self.helm.view, self.helm.orders
        if not self.follow(view, orders, self.helm.planning, people, pod):
            return
        self._people, self._pod, self._visits = people, pod, []
        if pod and self.helm.planning:
            if journey := visits.journey(view, orders, pod):
                self._visits.append((journey, "Errands"))
            for card in visits.cards_at(view, pod):
                topic = _TOPICS.get(type(card), "Harming a pod")
                self._visits.append((visits.visit(view, orders, pod, card), topic))

    def draw(self, page: Page) -> None:
        if not self._people:
            return
        seen = regard.regard(self.helm.view, self._people)
        self._draw_people(page, seen)
        if self._pod:
            self._draw_pod(page, self._pod)
        else:
            page.prose("Their pods are in the navy." if seen.pods else "They have no pod just now.")

    def _draw_people(self, page: Page, seen: regard.Regard) -> None:
        view, painter, culture, head = self.helm.view, page.painter, seen.culture, page.take(46)
        paint_emblem(painter, QRectF(head.left(), head.top() + 3, 42, 42), culture)
        title, under = head.adjusted(50, 4, 0, -20), head.adjusted(50, 27, 0, -3)
        font = theme.font("heading", display=True)
        paint.text(painter, title, f"The {culture.name}", font, theme.colour("text"))
        small(
            painter, under, f"Tech {culture.tech} {culture.speciality}", TONES[culture.speciality]
        )
        if culture.enemy:
            enemy = view.setup.gazetteer.culture[culture.enemy].name
            small(painter, under, f"Enemy: {enemy}", "warning", paint.RIGHT)
        self.explain(page, head, culture.name, regard.feud_words(view, culture), "Influence")
        page.prose(culture.text)
        page.tokens(self._tokens(seen))

    def _tokens(self, seen: regard.Regard) -> list[Token]:
        view, found = self.helm.view, []
        if seen.influence is not None:
            help = "Yours. Favours earn it, and boons spend it."
            words = f"Influence {regard.figure(seen.influence)}"
            found.append(Token("influence", words, "Influence", help, "Influence", "text"))
        if seen.leaders:
            ours = view.seat in seen.leaders
            words = "You lead" if ours else f"{view.setup.sides[seen.leaders[0]][:14]} {seen.most}"
            help, tone = regard.leader_words(view, seen), "accent" if ours else "muted"
            found.append(Token("capital", words, "The lead", help, "Influence", tone))
        if mood := seen.mood:
            icon, tone = ("flame", "warning") if mood.rebel else ("loyalty", "good")
            words, help = f"Loyalty {mood.loyalty}", mood_words(view, seen.culture.id)
            found.append(Token(icon, words, "Loyalty", help, "Favours", tone))
        return found

    def _draw_pod(self, page: Page, pod: Pod) -> None:
        helm, view, line = self.helm, self.helm.view, page.take(22).adjusted(0, 4, 0, 0)
        stay, star = capital(pods.stay_words(view, pod)), star_name(view, pod.star)
        where = f"{'Temple' if pods.is_temple(view, pod) else 'Pod'} at {star}"
        room = line.adjusted(0, 0, -paint.width_of(stay, theme.font("small")) - 6, 0)
        small(page.painter, room, where.upper(), "text", bold=True)
        small(page.painter, line, stay, align=paint.RIGHT)
        spot = Spot(line, where, partial(helm.reveal, pod.star), "Click to see it on the map.")
        self.touch(page, spot, pods.pod_words(view, pod))
        page.prose(pods.wish_of(view, pod).text if self._visits else pods.pod_words(view, pod))
        for visit, topic in self._visits:
            draw_visit(self, page, visit, topic, urged=visit is self._visits[0][0])
        if pods.is_temple(view, pod):
            rect = link_row(page, _TEMPLE, "Religion")
            self.spots.append(self.link(rect, _TEMPLE.title, "Religion", pod.id))
