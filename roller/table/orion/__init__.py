"""Orion at the table."""
