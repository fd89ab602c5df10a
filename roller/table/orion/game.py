"""Orion as the table sees it."""

from roller.table.game import Game, by_name
from roller.table.orion import attacks, cards, harm, sheet, turns
from roller.table.orion.state import Fighter, Scene

GAME = Game(
    fighter=Fighter,
    scene=Scene,
    commands=by_name(
        *(turns.start_fight, turns.end_turn, turns.end_fight),
        *(attacks.attack, attacks.dodge, attacks.resist, attacks.tie, attacks.hit),
        *(harm.treat, harm.fate, sheet.edit),
    ),
    read_sheet=sheet.read_new,
    read_scene=turns.read_scene,
    joined=turns.joined,
    leaving=turns.leaving,
    decisions=("tie", "fate"),
    moment=cards.has_the_turn,
    card=cards.card,
    overview=cards.overview,
)
