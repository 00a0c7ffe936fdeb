"""Live tables: seats, undo, bot turns and storage."""
