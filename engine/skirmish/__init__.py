"""Skirmishes: pools of d6 against a declared target, with statuses in place of hit points."""
