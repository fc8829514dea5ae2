"""The computer's rulers."""
