"""Who may use Sitrep, and for what: see docs/access.md."""
