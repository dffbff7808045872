title: The four party types are there in every zone
source: Official ruling on Stonework Packbeast, 2020-09-25
note: A characteristic-defining ability works in every zone (604.3).
for:
  X:
    cards: [Stonework Packbeast, Tajuru Paragon, Veteran Adventurer]
board:
- {card: X, id: In hand, zone: hand}
- {card: X, id: In library, zone: library}
- {card: X, id: In graveyard, zone: graveyard}
- {card: X, id: In exile, zone: exile}
- {card: X, id: In stack, zone: stack}
- {card: X, id: In battlefield, zone: battlefield}
expect:
  objects:
    In hand:
      subtypes:
        has: [Cleric, Rogue, Warrior, Wizard]
    In library:
      subtypes:
        has: [Cleric, Rogue, Warrior, Wizard]
    In graveyard:
      subtypes:
        has: [Cleric, Rogue, Warrior, Wizard]
    In exile:
      subtypes:
        has: [Cleric, Rogue, Warrior, Wizard]
    In stack:
      subtypes:
        has: [Cleric, Rogue, Warrior, Wizard]
    In battlefield:
      subtypes:
        has: [Cleric, Rogue, Warrior, Wizard]
only_understood: true
