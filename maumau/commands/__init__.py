"""One module for each command, with `add_options(parser, words)` and `run(options, words)`."""
