"""Runs a fight: fighters, turns, game time, and a log that can be undone. No storage, no page."""
