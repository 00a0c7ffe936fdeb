"""What outlasts a table: profiles with their devices, packs and set-ups; groups; and notices."""
