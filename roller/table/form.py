"""A command's fields. Reading one also describes it, so that a page can draw any form."""

from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from typing import Any, TypeVar

from roller import limits
from roller.errors import InputError
from roller.locales import Words, number
from roller.rules.arguments import Arguments
from roller.rules.modifiers import Number

T = TypeVar("T")


class Form:
    def __init__(self, values: object, words: Words, *, lenient: bool) -> None:
        """While a form is being filled in it is `lenient`: a bad value is noted, not raised."""
        self.args = Arguments(values)
        self.fields: list[dict[str, Any]] = []
        self.fault: InputError | None = None
        #: The fields read from now on are the rarely needed ones, which a page may fold away.
        self.more = False
        self._words = words
        self._lenient = lenient

    def flag(self, name: str, default: bool = False) -> bool:
        return self._read("flag", name, "", default, lambda: self.args.flag(name, default))

    def integer(
        self,
        name: str,
        default: int,
        low: int = -limits.NUMBER,
        high: int = limits.NUMBER,
        label: str = "",
    ) -> int:
        # Today's value is always allowed, even if an override or an older rule put it out of range.
        low, high = min(low, default), max(high, default)
        read = lambda: self.args.integer(name, default, low, high)  # noqa: E731
        return self._read("stepper", name, label, default, read, low=low, high=high)

    def number(self, name: str, default: float, low: int = -limits.NUMBER) -> Number:
        exact: Number = Fraction(str(default))
        return self._read(
            "stepper", name, "", exact, lambda: self.args.number(name, exact, low), low=low
        )

    def text(
        self,
        name: str,
        default: str = "",
        most: int = limits.NAME_LENGTH,
        *,
        required: bool = False,
    ) -> str:
        def read() -> str:
            # Unlike a blank number, blank text is an answer: the field was cleared.
            text = self.args.text(name, "" if self.args.given(name) is not None else default, most)
            if required and not text:
                raise InputError("missing", field=name)
            return text

        return self._read("text", name, "", default, read)

    def notation(self, name: str, default: str, *, required: bool = True) -> str:
        def read() -> str:
            given = self.args.given(name)
            typed = Arguments({name: default if given is None else given})
            return str(typed.notation(name)) if required or typed.has(name) else ""

        return self._read("text", name, "", default, read)

    def one(self, name: str, options: Mapping[str, str], default: str = "", label: str = "") -> str:
        if not options:
            raise InputError("nobody", field=name)
        default = default if default in options else next(iter(options))
        read = lambda: self.args.choice(name, options, default)  # noqa: E731
        return self._read("one", name, label, default, read, options=list(options.items()))

    def many(
        self, name: str, options: Mapping[str, str], default: Collection[str] = ()
    ) -> tuple[str, ...]:
        ticked = tuple(option for option in options if option in default)
        if not options:
            return ticked
        read = lambda: self.args.choices(name, options) if self.args.has(name) else ticked  # noqa: E731
        return self._read("many", name, "", ticked, read, options=list(options.items()))

    def labels(self, table: str, ids: Collection[str]) -> dict[str, str]:
        return {name: self._words(f"{table}.{name}") for name in ids}

    def _read(
        self, kind: str, name: str, label: str, default: T, read: Callable[[], T], **extra: object
    ) -> T:
        label = label or self._words(f"fields.{name}")
        try:
            value = read()
        except InputError as error:
            fault = InputError(error.code, **{**error.details, "label": label})
            if not self._lenient:
                raise fault from None
            value = default
            # A choice that another field has just taken away falls back without complaint.
            self.fault = self.fault or (None if "options" in extra else fault)
        shown: object = list(value) if isinstance(value, tuple) else value
        if kind == "stepper" and isinstance(value, int | Fraction):
            shown = number(value)
        self.fields.append(
            {"kind": kind, "name": name, "label": label, "value": shown, "more": self.more, **extra}
        )
        return value
