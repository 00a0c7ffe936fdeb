"""A ship's outfits and hold, and its damage and destruction (XIA-3, XIA-9)."""
