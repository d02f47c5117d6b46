"""Makes the computer players' word table and dictionaries. See docs/computers.md."""
