"""Zaibatsu as the table sees it."""

from roller.table.game import Game, by_name
from roller.table.zaibatsu import attacks, cards, checks, clock, deeds, sheet
from roller.table.zaibatsu.state import Fighter, Scene

GAME = Game(
    fighter=Fighter,
    scene=Scene,
    commands=by_name(
        *(clock.start_fight, clock.end_phase, clock.end_round, clock.end_fight),
        *(clock.wait, clock.new_day),
        *(attacks.shot, attacks.strike, attacks.damage),
        *(checks.check, checks.will, checks.morale, checks.struggle),
        *(deeds.draw, deeds.aim, deeds.reload, deeds.break_apart),
        *(deeds.first_aid, deeds.wake, deeds.heal, deeds.finish, sheet.edit),
    ),
    read_sheet=sheet.read_new,
    read_scene=sheet.read_scene,
    leaving=deeds.leaving,
    skipped=deeds.skipped,
    decisions=("finish",),
    moment=cards.moment,
    card=cards.card,
    overview=cards.overview,
)
