"""A made-up game with one rule: the least that a game can be."""
