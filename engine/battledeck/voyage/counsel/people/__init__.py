"""Officers and captains: their prospects, their standing and their past."""
