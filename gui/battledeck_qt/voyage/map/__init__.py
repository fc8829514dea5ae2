"""The star map, and the panel of the selected star."""
