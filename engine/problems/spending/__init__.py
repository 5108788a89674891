"""Spending Renown. Each purchase has a journal of its own, so any one can be undone."""
