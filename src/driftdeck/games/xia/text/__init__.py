"""Everything that Xia says: card text, the log, prompts, labels and the text board."""
