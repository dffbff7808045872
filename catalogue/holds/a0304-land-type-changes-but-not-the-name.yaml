title: A change of a land type word reaches the type line, but not the name
source: Official ruling on Trait Doctoring, 2013-04-15
note: Names are not subject to text changes (612.2).
for:
  X:
    cards: ["Trait Doctoring"]
  Y:
    cards: ["Swamp", "Snow-Covered Swamp", "Leechridden Swamp"]
board: [Y, {resolve: X, targets: [Y], choices: {from: Swamp, to: Island}}]
expect: {objects: {Y: {name: Y, subtypes: [Island], mana: [U]}}}
only_understood: true
