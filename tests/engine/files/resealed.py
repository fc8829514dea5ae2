"""Seals a save again after a test has changed it."""

import msgspec

from battledeck.files.sealing import Parts, checksum_of, steps_of


def sealed(body):
    """A save's JSON, with its checksum added."""
    parts = msgspec.json.decode(body, type=Parts)
    return b'%b,"checksum":"%b"}' % (body[:-1], checksum_of(parts, steps_of(parts)).encode())
