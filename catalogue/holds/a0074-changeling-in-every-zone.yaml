title: "A card with changeling has every creature type in any zone"
source: "Official ruling on Bloodline Pretender, 2021-02-05"
note: "Changeling defines a characteristic, so it functions everywhere (702.73a, 604.3)."
for:
  X:
    cards: ["Bloodline Pretender", "Guardian Gladewalker", "Littjara Glade-Warden", "Littjara Kinseekers", "Masked Vandal", "Mistwalker", "Moritte of the Frost", "Orvar, the All-Form", "Realmwalker"]
board:
  - {card: X, id: In hand, zone: hand}
  - {card: X, id: In graveyard, zone: graveyard}
  - {card: X, id: In library, zone: library}
  - {card: X, id: In exile, zone: exile}
  - {card: X, id: In stack, zone: stack}
expect:
  objects:
    In hand: {subtypes: {has: [Goblin, Sliver, Wall, Shapeshifter]}}
    In graveyard: {subtypes: {has: [Goblin, Sliver, Wall, Shapeshifter]}}
    In library: {subtypes: {has: [Goblin, Sliver, Wall, Shapeshifter]}}
    In exile: {subtypes: {has: [Goblin, Sliver, Wall, Shapeshifter]}}
    In stack: {subtypes: {has: [Goblin, Sliver, Wall, Shapeshifter]}}
only_understood: true
