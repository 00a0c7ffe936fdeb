"""People who play together: a standing link, its members, and their games."""
