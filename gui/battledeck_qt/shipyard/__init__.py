"""The studio for ships: their editors, their cards' and the tuning's, and their exact odds."""
