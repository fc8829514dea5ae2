"""Poker-size cards and full-page sheets, painted alike for the screen and for print."""
