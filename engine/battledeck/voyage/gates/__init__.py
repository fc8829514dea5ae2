"""Gate companies: their shares, their gates, and the market that the gates make."""
