"""The game's fixed lists of words."""

RACES = (
    *("Aqua", "Beast", "Beast-Warrior", "Creator God", "Cyberse", "Dinosaur", "Divine-Beast"),
    *("Dragon", "Fairy", "Fiend", "Fish", "Illusion", "Insect", "Machine", "Plant", "Psychic"),
    *("Pyro", "Reptile", "Rock", "Sea Serpent", "Spellcaster", "Thunder", "Warrior"),
    *("Winged Beast", "Wyrm", "Zombie"),
)
ATTRIBUTES = ("DARK", "DIVINE", "EARTH", "FIRE", "LIGHT", "WATER", "WIND")
CARD_KINDS = ("monster", "spell", "trap")
EXTRA_DECK_TYPES = ("fusion", "synchro", "xyz", "link")
MONSTER_TYPES = (
    *("normal", "effect", "ritual", *EXTRA_DECK_TYPES, "pendulum"),
    *("tuner", "flip", "gemini", "spirit", "union", "toon"),
)
# As printed, and as words of a selector.
PROPERTIES = {
    "Normal": "normal",
    "Continuous": "continuous",
    "Quick-Play": "quick_play",
    "Field": "field_card",
    "Equip": "equip",
    "Counter": "counter_card",
    "Ritual": "ritual",
}
SUMMONS = ("normal", "special", "flip", "tribute", "ritual", "pendulum", *EXTRA_DECK_TYPES)
STATS = ("atk", "def", "level", "rank", "link", "scale")

# The words with a value that is printed on a card. A name may change, but not the original one.
_CHANGEABLE = ("race", "attribute", "named", "series")
PRINTED_VALUES = (*_CHANGEABLE, *(f"original_{kind}" for kind in _CHANGEABLE), "mentions", "lists")

# The words of selectors. Others with a value are `compare`, `same`, `was`, `by`, `material_for`
# and `includes`.
PRINTED_WORDS = frozenset(
    {
        "monster",
        "spell",
        "trap",
        "token",
        "normal_summonable",
        "monster_card",
        *MONSTER_TYPES,
        *PROPERTIES.values(),
    }
)
PLACE_WORDS = frozenset(
    {"hand", "deck", "extra", "graveyard", "banished", "material", "field", "monster_zone"}
    | {"main_zone", "spell_zone", "field_zone", "pendulum_zone", "face_up", "set", "mine", "theirs"}
    | {"attack_position", "defense_position", "with_owner", "equipping", "with_equipment"}
)
# What has happened to a card since it last moved, or in that move.
HISTORY_WORDS = frozenset(
    {f"{kind}_summoned" for kind in SUMMONS}
    | {"this_turn", "flipped_this_turn", "destroyed", "discarded", "tributed", "detached", "drawn"}
    | {"by_battle", "by_effect", "as_cost", "as_material", "attacked", "fought", "won", "direct"}
    | {"resolved_this_turn", "left_negated", "by_procedure", "was_set", "last_turn"}
    | {"activated_this_turn", "awaiting_standby", "excavated", "host_destroyed", "host_buried"}
    | {"face_down", "summoned_or_set"}
)
DAMAGE_STEP = ("damage_start", "before_damage", "damage_calc", "after_damage", "damage_end")
