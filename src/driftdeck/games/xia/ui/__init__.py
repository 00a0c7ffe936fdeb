"""Xia in the browser: the map, the mats, their controls, and what lies around them."""
