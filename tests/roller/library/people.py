KEI = {
    "game": "zaibatsu",
    "name": "Кей",
    "skills": [{"name": "Пістолети", "covers": ["shooting"]}, {"name": "Злом"}],
    "weapons": [
        {"name": "Ґлок", "kind": "firearm", "damage": "2d6+1"},
        {"name": "Катана", "kind": "lethal"},
        {"name": "Дробовик", "kind": "firearm", "damage": "3d6"},
    ],
    "gear": [{"name": "Куртка", "effects": [{"on": "damage-taken", "value": -1}]}],
    "status": {"wounds": 1, "stuns": 0},
}
VERA = {
    "game": "orion",
    "name": "Вера",
    "endurance": 6,
    "strength": 5,
    "agility": 7,
    "perception": 5,
    "weapons": [
        {"name": "Винтовка", "modifier": 4, "damage": 7, "automatic": True, "kg": 4},
        {"name": "Пистолет", "modifier": 2, "damage": 4},
    ],
    "gear": [{"name": "Патроны", "kg": 0.5, "count": 6}, {"name": "Рюкзак", "kg": 16}],
}


def wearing(who, name, **effects):
    """With one more piece of gear; a place is written with underscores."""
    optional = effects.pop("optional", False)
    listed = [
        {"on": on.replace("_", "-"), "value": value, "optional": optional}
        for on, value in effects.items()
    ]
    return who | {"gear": [*who["gear"], {"name": name, "effects": listed}]}
