title: "A land that the Guildmage animates keeps its name, types, supertypes and abilities"
source: "Official ruling on Skarrg Guildmage, 2013-01-24"
note: "An effect that says that it is still a land keeps all earlier types (205.1b), and takes no ability away."
for:
  X:
    cards: ["Skarrg Guildmage"]
  Y: {types: [Land], legal: pauper}
board:
  - Y
  - {resolve: X, id: E, option: 2, targets: [Y]}
expect:
  objects: {Y: {name: {as: printed}, supertypes: {as: printed}, types: {as: printed, has: [Creature]}, subtypes: {as: {without: E}, has: [Elemental]}, abilities: {as: {without: E}}}}
only_understood: true
