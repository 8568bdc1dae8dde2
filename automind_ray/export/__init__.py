"""Taking a result away: the solution folder, and predictions for new rows."""
