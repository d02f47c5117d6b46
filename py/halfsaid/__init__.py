"""Halfsaid: a storytelling picture-card game."""

import sys

# Programs written for an earlier release run on a host. The browser needs only today's names.
if sys.platform != "emscripten":
    from halfsaid.released import keep_old_names

    keep_old_names()
