"""One package for each deck, holding its `DECK` record and a module for each card."""
