"""Each figure beside its baseline, in one run: `python -m benchmarks`. See docs/benchmarks.md."""
