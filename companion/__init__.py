"""The cribbage companion. `docs/interfaces.md` lists what is public."""
