"""What it costs a bot to reach a place, and flying there."""
