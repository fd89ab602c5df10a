"""Zaibatsu at the table."""
