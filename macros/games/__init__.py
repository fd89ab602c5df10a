"""What each game shows on its pages: a folder a game, with its tables and pictures."""
