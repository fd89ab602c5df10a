"""Serving and exporting a built site. The engine leaves this out."""
