"""The only code that changes a run. docs/architecture.md follows one click through it."""
