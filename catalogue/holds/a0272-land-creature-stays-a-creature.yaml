title: A land creature that becomes another basic land type keeps its size and creature type
source: Official ruling on Dryad Arbor, 2011-09-22
note: Only its land types and abilities are replaced (305.7).
for:
  X:
    cards: ["Dryad Arbor", "Jasconian Isle"]
board: [X, {card: Evil Presence, attached_to: X}]
expect: {objects: {X: {types: [Land, Creature], subtypes: {as: printed, has: [Swamp], lacks: [Forest, Island]}, power: {as: printed}, mana: [B], abilities_from: []}}}
only_understood: true
