"""What a bot buys at a starport, and how it lays out its hold."""
