"""Replays of past runs with a draft prompt."""
