"""Brings a picture down to 256 colours, for a small file. Qt's own palette spoils dark ones."""

import numpy as np
from PySide6.QtGui import QImage, qRgb


def _spread(colours, weights):
    """How far the colours lie from their mean, in each channel."""
    return weights @ (colours - np.average(colours, axis=0, weights=weights)) ** 2


def _boxes(colours, weights):
    """Lists of places in `colours`, found by halving whichever list is most spread out."""
    boxes, spreads = [np.arange(len(colours))], [_spread(colours, weights)]
    while len(boxes) < min(256, len(colours)):
        widest = np.argmax(np.max(spreads, axis=1))
        box, channel = boxes.pop(widest), spreads.pop(widest).argmax()
        values = colours[box, channel]
        low = values <= np.average(values, weights=weights[box])
        for half in (box[low], box[~low]):
            boxes.append(half)
            spreads.append(_spread(colours[half], weights[half]))
    return boxes


def reduced(picture):
    image = picture.toImage().convertToFormat(QImage.Format.Format_RGB32)
    pixels = np.frombuffer(image.constBits(), np.uint32)
    packed, places, counts = np.unique(pixels, return_inverse=True, return_counts=True)
    colours = np.stack([packed >> shift & 255 for shift in (16, 8, 0)], axis=1).astype(float)
    table, entries = [], np.zeros(len(colours), np.uint8)
    for entry, box in enumerate(_boxes(colours, counts)):
        table.append(qRgb(*map(round, np.average(colours[box], axis=0, weights=counts[box]))))
        entries[box] = entry
    data, width = entries[places].tobytes(), image.width()
    result = QImage(data, width, image.height(), width, QImage.Format.Format_Indexed8).copy()
    result.setColorTable(table)
    return result
