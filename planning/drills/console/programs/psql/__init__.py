"""psql. Queries are worked out in Python, over the views that were recorded whole."""
