"""The computer's rulers. To read them, start at `bot.py`, and then `habits.py`."""
