"""The kinds of answer that a task can ask for, and the metrics that score them.

`target.py` is what every kind provides, and `kinds.py` picks the kind for an encoding. Nothing is imported here, so
that reading a journal needs no pandas.
"""
