"""How a war has gone: its log, its chart of worth and its final report."""
