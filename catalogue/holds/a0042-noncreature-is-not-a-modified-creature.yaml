title: "A permanent with a counter stops counting as a modified creature when it stops being a creature"
source: "Official ruling on Invigorating Hot Spring, 2022-02-18"
note: "These cards ask for modified creatures. Rule 700.9 now lets any permanent be modified, but one that is no creature is not counted by them."
for:
  X:
    cards: ["Invigorating Hot Spring", "Kodama of the West Tree"]
board:
  - {card: Grizzly Bears, id: A, counters: {"+1/+1": 1}}
  - {card: Grizzly Bears, id: B, counters: {"+1/+1": 1}}
  - X
  - {effect: Target creature becomes an enchantment until end of turn., id: E, targets: [B]}
expect:
  objects: {B: {types: [Enchantment], keywords: []}, A: {keywords: {as: {without: E}}}}
  order: {"6": [X]}
only_understood: true
