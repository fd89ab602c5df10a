"""Dice notation, the sources of dice, and exact odds."""
