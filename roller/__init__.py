"""The rules of Zaibatsu and Orion. Programs come in through `roller.api.call`."""

__version__ = "1.0.0"

#: Each is a sub-package, imported only when a request names it.
GAMES = ("zaibatsu", "orion")

#: The first is the default.
LANGUAGES = ("uk", "ru")
