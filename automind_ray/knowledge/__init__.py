"""The expert knowledge base: entries, their topics, the index and retrieval."""
