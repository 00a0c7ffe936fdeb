"""Calls players to their turn: by Web Push to their devices, and through Apprise to their group's chat."""
