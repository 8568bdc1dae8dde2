"""The kinds of answer that a task can ask for, and the metrics that score them."""
