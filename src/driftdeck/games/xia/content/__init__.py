"""What a Xia pack holds, and loading it."""
