"""Carrying capacity, and the penalty for a load."""

from dataclasses import dataclass
from fractions import Fraction

from roller.orion.rules import RULES, LoadStep
from roller.rules.modifiers import Number


def capacity(strength: int) -> Fraction:
    return Fraction(RULES.capacity.kg * strength, RULES.capacity.strength)


@dataclass(frozen=True)
class Load:
    kg: Number
    capacity: Number

    @property
    def step(self) -> LoadStep | None:
        reached = None
        for step in RULES.loads:
            threshold = step.share * self.capacity
            if self.kg > threshold or (step.inclusive and self.kg == threshold):
                reached = step
        return reached

    @property
    def overloads(self) -> int:
        return max(0, (self.kg - self.capacity) // RULES.overload.kg)

    @property
    def penalty(self) -> int:
        return (self.step.penalty if self.step else 0) + self.overloads * RULES.overload.penalty
