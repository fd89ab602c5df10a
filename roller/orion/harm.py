"""What a hit and bleeding do to a character who keeps their own sheet."""

from dataclasses import replace

from roller import limits
from roller.errors import InputError
from roller.orion.character import Status, Wound
from roller.orion.health import Hit


def with_wounds_of(wounds: tuple[Wound, ...], hit: Hit) -> tuple[Wound, ...]:
    if len(wounds) + len(hit.wounds) > limits.WOUNDS:
        raise InputError("too-many-wounds", limit=limits.WOUNDS)
    return (*wounds, *(Wound(row.id, row.penalty, row.bleeding) for row in hit.wounds))


def suffered(status: Status, most: int, hit: Hit) -> Status:
    return lose(replace(status, wounds=with_wounds_of(status.wounds, hit)), most, hit.damage)


def lose(status: Status, most: int, points: int) -> Status:
    """Any loss takes back the game master's word that one holds at 0."""
    if not points:
        return status
    return settled(replace(status, lost=status.lost + points, holds=False), most)


def settled(status: Status, most: int) -> Status:
    at_zero = status.lost >= most
    state = status.state
    if state in ("up", "fading"):
        state = "fading" if at_zero and not status.holds else "up"
    holds = status.holds and at_zero and state == "up"
    return replace(status, lost=min(status.lost, most), state=state, holds=holds)
