"""Orion at the table. The modules here are pure rules; `commands` reads forms and rolls."""
