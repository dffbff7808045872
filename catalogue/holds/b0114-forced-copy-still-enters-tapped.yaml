title: A creature made to enter as a copy is still subject to outside effects on how it enters
source: Official ruling on Essence of the Wild, 2011-09-22
note: The copy effect applies first, and the others then apply to the result (616.1, 614.12).
for:
  X:
    cards: ["Essence of the Wild", "Infinite Reflection"]
board: [Colossal Dreadmaw, X, {card: Urabrask the Hidden, controller: opponent}]
plays: [{cast: Memnite}]
expect: {objects: {Memnite: {tapped: true, power: {at_least: 4}}}}
only_understood: true
