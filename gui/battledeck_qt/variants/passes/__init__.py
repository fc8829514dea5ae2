"""The pass: its stage, its order panel and its sheets."""
