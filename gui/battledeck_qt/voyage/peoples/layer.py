"""Pods on the star map."""

from collections.abc import Iterator
from functools import partial

from battledeck.voyage.counsel.peoples import pods
from battledeck.voyage.peoples.records import Pod
from battledeck.voyage.state import CareerView
from battledeck_qt.voyage.map.layer import Badge, Layer
from battledeck_qt.voyage.map.pieces import sample
from battledeck_qt.voyage.pieces.emblems import paint_emblem
from battledeck_qt.voyage.pieces.portraits import TONES

_HELP = "Each shows its people's emblem. It asks a favour, and offers a boon."


def badge_of(view: CareerView, pod: Pod) -> Badge:
    culture, name = pods.culture_of(view, pod), pods.pod_name(view, pod)
    picture = partial(paint_emblem, culture=culture)
    return Badge(
        "pod", TONES[culture.speciality], name, pods.pod_words(view, pod), "Pods", "", picture
    )


def _badges(view: CareerView) -> Iterator[tuple[int, Badge]]:
    return ((pod.star, badge_of(view, pod)) for pod in view.world.peoples.pods if not pod.levy)


LAYER = Layer([(sample(Badge("pod", "text", "Pod", _HELP, "Pods")), "Pod", _HELP)], _badges)
