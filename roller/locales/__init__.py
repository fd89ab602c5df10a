"""The words for terms, results and errors: a folder of TOML files for each language.

A phrase is a format string. `{n}` writes a number as the language does, `{n:+}` gives it a sign,
`{n:рана|рани|ран}` follows it with the right plural form, and `{text:lower}` drops capitals.
"""

from fractions import Fraction
from functools import cache
from typing import Any

from roller import datafiles
from roller.errors import DataError, InputError

NBSP = "\N{NO-BREAK SPACE}"
MINUS = "\N{MINUS SIGN}"


class Words:
    """The phrases of some topics in one language, with `core` and `dice` behind them."""

    def __init__(self, language: str, *topics: str) -> None:
        self.language = language
        self._topics = (*topics, "core", "dice")

    def __call__(self, key: str, /, **values: object) -> str:
        return self.template(key).format_map({k: _Spoken(v) for k, v in values.items()})

    def find(self, key: str) -> str | None:
        for topic in self._topics:
            if (phrase := phrases(self.language, topic).get(key)) is not None:
                return str(phrase)
        return None

    def template(self, key: str) -> str:
        if (phrase := self.find(key)) is None:
            raise DataError(f"locales/{self.language}/{self._topics[0]}.toml has no '{key}'")
        return phrase

    def error(self, error: InputError) -> str:
        name = str(error.details.get("field", "")).rpartition(".")[2]
        label = error.details.get("label") or self.find(f"fields.{name}") or name
        return self(f"errors.{error.code}", **{**error.details, "field": label})


@cache
def phrases(language: str, topic: str) -> dict[str, Any]:
    """A locale file, with its tables flattened into dotted keys."""
    return _flatten(datafiles.read(f"locales/{language}/{topic}"), "")


def _flatten(table: dict[str, Any], prefix: str) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in table.items():
        flat |= (
            _flatten(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
        )
    return flat


def number(value: float | Fraction) -> str:
    digits = str(value) if isinstance(value, int) else f"{float(value):.3f}".rstrip("0").rstrip(".")
    return digits.replace(".", ",").replace("-", MINUS)


def signed(value: float | Fraction) -> str:
    return f"+{number(value)}" if value > 0 else number(value)


def counted(count: float | Fraction, forms: str) -> str:
    """The count and its noun, from the forms for 1, 2 and 5: `рана|рани|ран`."""
    one, few, many = forms.split("|")
    ones, tens = abs(int(count)) % 10, abs(int(count)) // 10 % 10
    if count != int(count):
        form = few
    elif tens == 1 or ones == 0 or ones > 4:
        form = many
    else:
        form = one if ones == 1 else few
    return f"{number(count)}{NBSP}{form}"


def percent(ways: int, out_of: int) -> str:
    """To a tenth, without ever rounding the unlikely to impossible or the likely to certain."""
    tenths = (ways * 2000 + out_of) // (2 * out_of)
    if tenths == 0 and ways:
        return f"<0,1{NBSP}%"
    if tenths == 1000 and ways < out_of:
        return f">99,9{NBSP}%"
    return f"{number(tenths / 10)}{NBSP}%"


class _Spoken:
    def __init__(self, value: object) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        value = self._value
        if not isinstance(value, int | float | Fraction):
            return str(value).lower() if spec == "lower" else str(value)
        if "|" in spec:
            return counted(value, spec)
        return signed(value) if spec == "+" else number(value)
