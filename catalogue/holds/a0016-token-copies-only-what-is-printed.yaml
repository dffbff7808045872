title: "A token copy takes nothing from counters, Auras or other effects on its original"
source: "Official ruling on Cackling Counterpart, 2017-03-14"
note: "Only printed values, as changed by other copy effects, are copiable (707.2)."
for:
  X:
    cards: ["Cackling Counterpart", "Cogwork Assembler", "Echo Storm", "Faerie Artisans", "Felhide Spiritbinder", "Hate Mirage", "Mechanized Production", "Mythos of Illuna", "Nightmare Shepherd", "Orvar, the All-Form", "Quasiduplicate", "Repudiate // Replicate", "Saheeli Rai", "Saheeli's Artistry", "Saheeli, the Gifted", "Stolen Identity", "Urza, Prince of Kroog", "Zndrsplt's Judgment"]
  Y: {cards: ["Ornithopter", "Esper Sentinel", "Silas Renn, Seeker Adept"]}
board:
  - {card: Y, id: O, tapped: true, counters: {"+1/+1": 2}}
  - {card: Rancor, attached_to: O}
  - {resolve: Turn to Frog, targets: [O]}
  - {resolve: Giant Growth, targets: [O]}
  - {card: Y, id: T, token: true, copy_of: O, created_by: X}
expect:
  objects: {O: {colors: [U], subtypes: [Frog]}, T: {name: {as: {copiable: O}}, colors: {as: {copiable: O}}, mana_value: {as: {copiable: O}}, subtypes: {lacks: [Frog]}, keywords: {lacks: [trample]}, power: {as: {without: Giant Growth}}, toughness: {as: {without: Turn to Frog}}}}
only_understood: true
