"""The cribbage companion. Only the names in `companion.cribbage.__all__` are public."""
