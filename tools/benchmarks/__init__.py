"""The measurements behind `docs/benchmarks.md`, a command each."""
