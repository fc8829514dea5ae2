"""What every ruleset shares: the bus, undo, dice and the driver. It knows no particular game."""
