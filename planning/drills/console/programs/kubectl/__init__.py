"""kubectl, answered from recorded tables, objects, descriptions and logs."""
