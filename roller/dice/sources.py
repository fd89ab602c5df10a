"""Where a rule's dice come from. A rule cannot tell one source from another."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from roller.dice.notation import Notation, Pool
from roller.errors import InputError


@dataclass(frozen=True)
class Die:
    sides: int
    face: int
    kept: bool = True
    sign: int = 1


@dataclass(frozen=True)
class Roll:
    notation: Notation
    dice: tuple[Die, ...]
    total: int

    @property
    def double(self) -> bool:
        faces = [die.face for die in self.dice if die.kept]
        return len(faces) > 1 and len(set(faces)) == 1


def read_roll(notation: Notation, faces: Sequence[Sequence[int]]) -> Roll:
    """What a notation comes to, given the faces of each of its pools."""
    dice = [
        die for pool, fell in zip(notation.pools, faces, strict=True) for die in _keep(pool, fell)
    ]
    total = notation.constant + sum(die.face * die.sign for die in dice if die.kept)
    return Roll(notation, tuple(dice), total)


def _keep(pool: Pool, faces: Sequence[int]) -> list[Die]:
    kept = set(sorted(range(pool.count), key=faces.__getitem__, reverse=pool.highest)[: pool.keep])
    return [Die(pool.sides, face, index in kept, pool.sign) for index, face in enumerate(faces)]


class Dice(ABC):
    def __init__(self) -> None:
        self.rolls: list[Roll] = []

    @abstractmethod
    def roll(self, notation: Notation) -> Roll:
        """A roll whose faces matter to the rule."""

    def total(self, notation: Notation, read_as: Callable[[int], Hashable] = int) -> Roll:
        """A roll of which only `read_as(total)` decides the outcome, which keeps odds cheap."""
        return self.roll(notation)

    def finish(self) -> None:  # noqa: B027 - most sources have nothing to check
        """Called when the rule has asked for all its dice."""

    @property
    def faces(self) -> list[int]:
        return [die.face for roll in self.rolls for die in roll.dice]


class FaceByFace(Dice):
    @abstractmethod
    def face(self, sides: int) -> int: ...

    def roll(self, notation: Notation) -> Roll:
        faces = [[self.face(pool.sides) for _ in range(pool.count)] for pool in notation.pools]
        self.rolls.append(read_roll(notation, faces))
        return self.rolls[-1]


class RandomDice(FaceByFace):
    """Draws from the operating system, as a memory snapshot would freeze the state of `random`."""

    def __init__(self, entropy: Callable[[int], bytes] = os.urandom) -> None:
        super().__init__()
        self._entropy = entropy

    def face(self, sides: int) -> int:
        # Draws past the last whole run of faces are thrown away, or low faces would be likelier.
        fair = 0x10000 - 0x10000 % sides
        while (draw := int.from_bytes(self._entropy(2), "big")) >= fair:
            pass
        return draw % sides + 1


class TypedDice(FaceByFace):
    """The faces of real dice, in the order that the rule asks for them."""

    def __init__(self, faces: Sequence[int]) -> None:
        super().__init__()
        self._faces = faces
        self._used = 0

    def face(self, sides: int) -> int:
        if self._used == len(self._faces):
            raise InputError("too-few-dice", field="dice", given=self._used, sides=sides)
        face = self._faces[self._used]
        if not 1 <= face <= sides:
            raise InputError("impossible-face", field="dice", face=face, sides=sides)
        self._used += 1
        return face

    def finish(self) -> None:
        if self._used < len(self._faces):
            raise InputError("too-many-dice", field="dice", given=len(self._faces), used=self._used)
