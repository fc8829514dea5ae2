"""Tables and designs as CSV and XLSX. Only the layouts know what a ship or a character is."""

from battledeck.files.spreadsheets.designs import export_designs, read_designs
from battledeck.files.spreadsheets.merging import Imported
from battledeck.files.spreadsheets.tables import is_spreadsheet, write_table

__all__ = ["Imported", "export_designs", "is_spreadsheet", "read_designs", "write_table"]
