"""Finds the designs that a command names, and the ruleset that handles them."""

from collections.abc import Sequence

from battledeck.cli import fleet, skirmish
from battledeck.cli.output import print_notes
from battledeck.core.errors import Refused
from battledeck.files.documents import Document
from battledeck.files.library import Library
from battledeck.files.references import DESIGNS, look_up

HANDLINGS = {"fleet": fleet.HANDLING, "skirmish": skirmish.HANDLING}


def find_designs(library: Library, references: Sequence[str]) -> list[Document]:
    """They must all be of one ruleset."""
    documents = []
    for reference in references:
        document, notes = look_up(library, reference, *DESIGNS)
        print_notes(notes)
        documents.append(document)
        if document.kind.ruleset != (first := documents[0]).kind.ruleset:
            raise Refused(
                f"{first.value.name} is a {first.kind.name} and {document.value.name} is a "
                f"{document.kind.name}, so they cannot be in one battle."
            )
    return documents
