"""Seeded random boards with plays, of cards whose replacement effects and triggers meet."""

import random

PERMANENTS = ["Rest in Peace", "Leyline of the Void", "Doubling Season", "Hardened Scales", "Furnace of Rath", "Torbran, Thane of Red Fell", "Boon Reflection", "Tainted Remedy", "Humility", "Torpor Orb", "Panharmonicon", "Solemnity", "Parallel Lives", "Glorious Anthem", "Blood Moon", "Forest"]
CREATURES = ["Soul Warden", "Blood Artist", "Doomed Traveler", "Kitchen Finks", "Young Wolf", "Ajani's Pridemate", "Grizzly Bears", "Kalitas, Traitor of Ghet", "Thalia, Heretic Cathar", "Darksteel Myr", "Boros Reckoner"]
AIMED = ("Shock", "Murder", "Unsummon", "Battlegrowth", "Swords to Plowshares", "Cloudshift")
UNAIMED = (
    "Pyroclasm",
    "Wrath of God",
    "Raise the Alarm",
    "Angel's Mercy",
    "Elvish Visionary",
    "Clone",
)


def random_scenario(seed, players=("you", "opponent")):
    draw = random.Random(seed)
    cards = draw.sample(PERMANENTS, draw.randint(1, 3)) + (
        creatures := draw.sample(CREATURES, draw.randint(1, 3))
    )
    draw.shuffle(cards)
    controllers = {card: draw.choice(players) for card in cards}
    plays = []
    for name in draw.sample(AIMED, 1) + draw.sample(UNAIMED, draw.randint(0, 2)):
        target = draw.choice(creatures)
        by = controllers[target] if name == "Cloudshift" else draw.choice(players)
        plays.append({"cast": name, "by": by} | ({"targets": [target]} if name in AIMED else {}))
    return {
        "players": [{"name": name} for name in players],
        "board": [{"card": card, "controller": controllers[card]} for card in cards],
        "plays": plays,
    }
