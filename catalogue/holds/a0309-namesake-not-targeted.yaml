title: "A namesake with shroud is affected, since only one creature is targeted"
source: "Official ruling on Bile Blight, 2014-02-01"
note: "Being affected is not being targeted (115.10a)."
for:
  X:
    cards: ["Bile Blight"]
board:
  - Colossal Dreadmaw
  - {card: Colossal Dreadmaw, id: Other}
  - {card: Lightning Greaves, attached_to: Other}
plays:
  - {cast: X, targets: [Colossal Dreadmaw]}
expect:
  objects:
    Colossal Dreadmaw: {power: 3}
    Other: {power: {as: {object: Colossal Dreadmaw}}, toughness: {as: {object: Colossal Dreadmaw}}, keywords: {has: [shroud]}}
only_understood: true
