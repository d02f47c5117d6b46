"""Gouache: SVG drawn with `cards.studio.kit`, then repainted by a brush pass."""
