from PySide6.QtCore import QRect

from battledeck_qt.look.tips import beside

SCREEN, TIP, HINT_LINE = QRect(0, 0, 1366, 768), QRect(0, 0, 260, 150), QRect(0, 540, 1366, 24)


def test_a_cards_tooltip_hides_neither_the_card_nor_the_hint_line():
    for card in (QRect(100, 660, 68, 82), QRect(1290, 660, 68, 82)):
        placed = TIP.translated(beside(card, TIP, SCREEN))
        assert SCREEN.contains(placed)
        assert not placed.intersects(card)
        assert not placed.intersects(HINT_LINE)
