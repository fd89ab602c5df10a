"""Characters, templates and parties as they are shown, saved and shared. It names no game."""
