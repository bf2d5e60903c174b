"""The rules of every workflow, as pure functions over frozen values."""
