"""The associations were a file of their own. They now lie with the clues."""

from halfsaid.bots.mind import CLUES

ASSOCIATIONS = CLUES
