"""What any game is made of: a ruleset, forms, actions and reports. It names no game."""
