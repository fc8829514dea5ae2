"""The campaign: its route, the dock between chapters, and its ending."""
