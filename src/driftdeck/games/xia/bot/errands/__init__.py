"""What a bot might go and do, and what each errand is worth."""
