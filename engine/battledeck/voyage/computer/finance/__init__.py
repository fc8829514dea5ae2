"""How a computer captain founds, runs and invests in gate companies."""

from battledeck.voyage.computer.finance.desk import business, reason
from battledeck.voyage.computer.finance.sites import aims

__all__ = ["aims", "business", "reason"]
