"""A live table in the browser: its page, its socket and each tab's session."""
