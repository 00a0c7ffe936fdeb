"""What a pack holds, its checks, and loading it."""
