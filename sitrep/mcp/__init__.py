"""`sitrep mcp`: a running Sitrep as tools for a coding assistant. It knows only the API, and never loads Django."""
