"""The `layout` of a saved position, and the checks between its fields, which start in `checking`."""
