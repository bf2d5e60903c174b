"""Records the shipped scenarios from real faults. docs/scenarios.md says how."""
