"""Answers typed commands from the recordings of a scenario. Nothing is ever executed."""
