"""Zaibatsu as the table sees it."""

from roller.table.game import Game, by_name
from roller.zaibatsu.fight import arms, cards, harm, invariants, overview
from roller.zaibatsu.fight.commands import attacks, checks, deeds, sheet, timing
from roller.zaibatsu.fight.state import Fighter, Scene

GAME = Game(
    fighter=Fighter,
    scene=Scene,
    commands=by_name(
        *(timing.start_fight, timing.end_phase, timing.end_round, timing.end_fight),
        *(timing.wait, timing.new_day),
        *(attacks.shot, attacks.strike, attacks.damage),
        *(
            checks.check,
            checks.luck,
            checks.treat,
            checks.opposed,
            checks.will,
            checks.morale,
            checks.struggle,
        ),
        *(deeds.draw, deeds.aim, deeds.reload, deeds.break_apart),
        *(deeds.first_aid, deeds.wake, deeds.heal, deeds.recover, deeds.finish),
    ),
    settled=invariants.settled,
    read_new=sheet.read_new,
    read_edit=sheet.read_edit,
    read_scene=sheet.read_scene,
    with_sheet=arms.with_sheet,
    took_sheet=harm.become,
    read_seat=sheet.read_seat,
    exported=arms.exported,
    leaving=deeds.leaving,
    skipped=deeds.skipped,
    copied=arms.copied,
    together={
        "shot": ("target", "situation", "advantage", "modifier"),
        "strike": ("target", "advantage", "modifier"),
        "damage": ("notation", "critical"),
        "check": ("purpose", "advantage", "modifier"),
        **dict.fromkeys(("draw", "aim", "reload", "luck"), ()),
    },
    effects_rule="damage/#effects",
    cast={
        "mira": {
            "side": "players",
            "skills": ["fights"],
            "firearm": "",
            "blade": "lethal",
            "in_hand": "blade",
        },
        "kei": {"side": "players", "skills": ["shoots"], "in_hand": "firearm"},
        "guard": {"side": "referee", "count": 2, "in_hand": "firearm"},
    },
    decisions=("finish",),
    moments=cards.moments,
    card=cards.card,
    overview=overview.overview,
)
