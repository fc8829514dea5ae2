"""The systems that show on the map, once they have been met."""

from battledeck.voyage.counsel.wording import shown
from battledeck.voyage.state import CareerView
from battledeck.voyage.systems import System
from battledeck_qt.voyage.gates import layer as gates_layer
from battledeck_qt.voyage.gates import rows as gates_rows
from battledeck_qt.voyage.helm import Helm
from battledeck_qt.voyage.intrigue import layer as intrigue_layer
from battledeck_qt.voyage.intrigue import rows as intrigue_rows
from battledeck_qt.voyage.invasions import layer as invasion_layer
from battledeck_qt.voyage.invasions import rows as invasion_rows
from battledeck_qt.voyage.map.layer import Layer, Row, Rows
from battledeck_qt.voyage.peoples import layer as peoples_layer
from battledeck_qt.voyage.peoples import rows as peoples_rows
from battledeck_qt.voyage.religion import layer as religion_layer
from battledeck_qt.voyage.religion import rows as religion_rows

_LAYERS: dict[System, Layer] = {
    "peoples": peoples_layer.LAYER,
    "religion": religion_layer.LAYER,
    "gates": gates_layer.LAYER,
    "secrets": intrigue_layer.LAYER,
    "invasions": invasion_layer.LAYER,
}
_ROWS: dict[System, Rows] = {
    "gates": gates_rows.rows,
    "invasions": invasion_rows.rows,
    "peoples": peoples_rows.rows,
    "religion": religion_rows.rows,
    "secrets": intrigue_rows.rows,
}


def layers(view: CareerView) -> list[Layer]:
    return [layer for system, layer in _LAYERS.items() if shown(view, system)]


def rows_at(helm: Helm, star: int) -> list[Row]:
    met = (rows for system, rows in _ROWS.items() if shown(helm.view, system))
    return [row for rows in met for row in rows(helm, star)]
