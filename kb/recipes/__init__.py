"""The functions and estimators that recipes are made of. A script gets a copy of those that it uses."""
