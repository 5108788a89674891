"""Duels: each round both sides roll a d6, and the higher one hits."""
