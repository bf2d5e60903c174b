"""Scores an advisor on incidents whose causes are known."""
