"""Decides what Slack is told. It reads the timelines afterwards, so every way in is covered and none is slowed."""
