"""Who can treat what. The source gives no amounts, so those are the group's."""

from dataclasses import dataclass

from roller.orion.rules import Rules, Treatment, Wound


@dataclass(frozen=True)
class Care:
    possible: tuple[Treatment, ...]
    #: Treating oneself without the trait is penalised, and impossible for the worst wounds.
    penalised: bool = False
    forbidden: bool = False


def care(
    rules: Rules, wound: Wound, *, medicine: int, kit: str, oneself: bool, trait: bool
) -> Care:
    unaided = oneself and not trait
    if unaided and wound.beyond_self_help:
        return Care((), forbidden=True)
    rank = rules.kits.ids.index
    possible = (t for t in rules.treatments if medicine >= t.medicine and rank(kit) >= rank(t.kit))
    return Care(tuple(possible), penalised=unaided)
