"""The greedy policy, and the evaluation that search uses."""
