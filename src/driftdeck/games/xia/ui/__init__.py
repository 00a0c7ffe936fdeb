"""The browser's table: the map, its controls, and what lies around it."""
