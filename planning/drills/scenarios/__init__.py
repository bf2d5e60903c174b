"""Recorded incidents: what one holds, its file, and those that ship with Sitrep."""
