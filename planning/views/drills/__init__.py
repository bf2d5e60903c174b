"""The pages of drills and classes."""
