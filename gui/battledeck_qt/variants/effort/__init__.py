"""The effort duel's stage, order panel and sheet."""
