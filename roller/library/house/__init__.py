"""A set of house rules as a page edits it, lists it and compares it."""
