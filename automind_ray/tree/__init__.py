"""The solution tree: moves, nodes and the work behind them."""
