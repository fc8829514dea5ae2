"""The Senate page: the chamber, its calendar, proposals, offices and loyalty."""
