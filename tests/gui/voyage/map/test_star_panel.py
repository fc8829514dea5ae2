from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from battledeck.voyage import cards as c
from battledeck.voyage.commands import Errand
from battledeck.voyage.counsel.prospects.work import Order
from battledeck.voyage.counsel.wording import star_name
from battledeck.voyage.stars import EARTH
from battledeck_qt.look import paint
from battledeck_qt.sheets.sheet import Page
from battledeck_qt.voyage.map.rows import order_row
from tests.engine.voyage.staging import career, moved, neighbour, view_of, with_secret
from tests.gui.conquest.touching import notes, touch
from tests.gui.voyage.sailing import Sailor

NEXT = neighbour(career())


def names(sheet):
    sheet.repaint()
    return [spot.name for spot in sheet.spots]


def test_a_newcomers_first_order_is_to_explore(qtbot, home):
    sailor = Sailor(qtbot)
    sheet = sailor.screen.star.sheet
    assert names(sheet)[0] == "Explore onward"
    touch(sheet, "Explore onward")
    assert sailor.helm.orders.errand == Errand("explore")
    assert c.Jump() in sailor.helm.orders.deck
    touch(sheet, "Stay here")
    assert (sailor.helm.orders.errand, sailor.helm.orders.deck) == (None, ())


def test_another_star_tells_its_rolls_and_takes_errands_and_jumps(qtbot, home):
    state = with_secret(career(), "exploration", NEXT, ore="A2", units=30)
    sailor = Sailor(qtbot, state)
    sheet, helm = sailor.screen.star.sheet, sailor.helm
    helm.select(NEXT)
    assert "parsecs +" in notes(sheet)["Jump"]
    touch(sheet, "Add a jump to the deck")
    assert (helm.orders.deck[-1], helm.orders.errand) == (c.Jump(), None)
    touch(sheet, "Scan")
    touch(sheet, "Go there")
    assert helm.orders.deck[-1] == c.Scan() and "That drops Scan." in sailor.words
    for name, errand in (
        ("Go there", Errand("travel", NEXT)),
        ("Prospect for level 2", Errand("prospect", NEXT, level=2)),
        ("Mine A2 (30 left)", Errand("mine", secret=state.world.secrets[-1].id)),
    ):
        touch(sheet, name)
        assert helm.orders.errand == errand


def test_a_barred_order_says_why_and_changes_nothing(qtbot, home):
    sailor = Sailor(qtbot)
    with qtbot.waitSignal(sailor.helm.refused) as refusal:
        touch(sailor.screen.star.sheet, f"Attack {sailor.view.setup.sides[1]}")
    assert refusal.args == ["No fighting is allowed at Earth."]
    assert not sailor.helm.orders.deck


def test_a_ship_can_be_attacked_or_followed(qtbot, home):
    sailor = Sailor(qtbot, moved(career(), NEXT, 0, 1))
    sheet, name = sailor.screen.star.sheet, sailor.view.setup.sides[1]
    touch(sheet, f"Attack {name}")
    assert sailor.helm.orders.deck[-1] == c.Attack(1)
    touch(sheet, f"Follow {name}")
    assert sailor.helm.orders.follow == 1
    assert f"Leave {name}" in names(sheet)


def test_a_post_leads_to_its_ore_in_the_market(qtbot, home):
    post = career().world.posts[-1]
    sailor = Sailor(qtbot)
    for star, link in ((post.star, "Post"), (EARTH, "Market")):
        sailor.helm.select(star)
        sheet = sailor.screen.star.sheet
        touch(sheet, next(name for name in names(sheet) if name.startswith(link)))
        assert f"{post.ore if star else 'X1'} at {star_name(sailor.view, star)}" in sailor.words


def test_the_locals_see_a_star_and_are_offered_no_orders(qtbot, home):
    sailor = Sailor(qtbot, state := career())
    sailor.helm.show(view_of(state, len(state.world.captains)))
    sailor.helm.select(EARTH)
    assert names(sailor.screen.star.sheet) == ["Market"]


def test_a_long_reason_gets_the_lines_that_it_needs(qtbot):
    image = QImage(280, 200, QImage.Format.Format_ARGB32)
    with paint.smooth(image) as painter:
        page, order = Page(painter, QRectF(image.rect())), Order("Ask", "ask", c.Wait(), "")
        heights = [order_row(page, order._replace(barred="No. " * n)).height() for n in (0, 1, 30)]
    assert heights[0] < heights[1] < heights[2]
