"""The other captains, the ranking tables and fleets."""
