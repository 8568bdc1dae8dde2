"""A run's journal: its events, and the state that is rebuilt from them."""
