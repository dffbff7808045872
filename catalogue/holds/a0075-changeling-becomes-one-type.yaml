title: "A changeling that is given a new creature type has only that type, and keeps changeling"
source: "Official ruling on Bloodline Pretender, 2021-02-05"
note: "Changeling is a characteristic-defining ability (702.73a), so it applies first in layer 4 (613.3) and is overwritten (205.1a)."
for:
  X:
    cards: ["Bloodline Pretender", "Guardian Gladewalker", "Littjara Glade-Warden", "Littjara Kinseekers", "Masked Vandal", "Maskwood Nexus", "Mistwalker", "Moritte of the Frost", "Orvar, the All-Form", "Realmwalker", "The Bears of Littjara"]
    types: [Creature]
board:
  - X
  - {resolve: Imagecrafter, targets: [X], choices: {creature_type: Goat}}
expect:
  objects: {X: {subtypes: [Goat], keywords: {has: [changeling]}}}
only_understood: true
