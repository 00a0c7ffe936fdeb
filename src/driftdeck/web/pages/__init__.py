"""The pages around a table: the lobby, replays, the coach and the Workshop."""
