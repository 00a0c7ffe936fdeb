"""What players see and pick."""
