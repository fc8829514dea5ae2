"""Giving an order about a secret, or taking it back."""

from battledeck.voyage.business import Business
from battledeck.voyage.counsel.intrigue import guide, hand
from battledeck_qt.voyage.helm import Helm


def toggle(helm: Helm, order: Business) -> None:
    words = guide.order_words(helm.view, order)
    step = words[0].lower() + words[1:]
    if order in helm.orders.business:
        helm.transact(f"take back: {step}", dropping=[order])
    else:
        helm.transact(step, order, dropping=hand.superseded(helm.orders, order))
