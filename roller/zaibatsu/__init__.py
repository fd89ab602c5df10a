"""Zaibatsu: its numbers in rules.toml, and a module for each rule."""
