"""Reads a frozen sample, inside the engine too: there the tests are in a zip, with no pathlib."""

import os


def frozen(name):
    tests = os.path.dirname(os.path.dirname(__file__))
    return __spec__.loader.get_data(os.path.join(tests, "fixtures", name)).decode()
