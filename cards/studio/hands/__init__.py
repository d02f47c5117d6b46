"""One package for each way of making pictures. Its `hand` module has the `paint` function."""
