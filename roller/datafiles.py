"""Reads the package's own data files, from a folder or from inside a wheel."""

import json
import os
from functools import cache
from typing import Any

from roller.errors import DataError


@cache
def read(name: str) -> dict[str, Any]:
    """The data of `<name>.toml`.

    The engine's wheel holds each as JSON instead, so that the browser needs no TOML parser.
    """
    path = os.path.join(os.path.dirname(__file__), name)
    loader: Any = __spec__.loader
    try:
        data: dict[str, Any] = json.loads(loader.get_data(f"{path}.json"))
    except OSError:
        import tomllib

        try:
            data = tomllib.loads(loader.get_data(f"{path}.toml").decode("utf-8-sig"))
        except tomllib.TOMLDecodeError as error:
            raise DataError(f"{name}.toml: {error}") from None
    return data
