"""A team's own scenarios: drafting one from a resolved incident, and storing it."""
