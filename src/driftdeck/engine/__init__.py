"""What every game shares: positions, moves, dice, events, matches and records."""
