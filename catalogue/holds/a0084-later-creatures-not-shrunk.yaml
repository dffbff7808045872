title: "A creature that arrives after everything was shrunk keeps its size"
source: "Official ruling on Bone Flute, 2009-10-01"
note: "The affected set is fixed as the effect begins (611.2c)."
for:
  X:
    cards: ["Bone Flute", "Cry of the Carnarium", "Dead of Winter", "Death's-Head Buzzard", "Drown in Sorrow", "Golden Demise", "Mephitic Vapors", "Pestilent Haze", "Finality"]
board:
  - Snow-Covered Swamp
  - {card: Colossal Dreadmaw, id: Early, controller: opponent}
  - {resolve: X}
  - {card: Colossal Dreadmaw, id: Late, controller: opponent}
expect:
  objects:
    Early: {power: {at_most: 5}}
    Late: {power: {as: printed}, toughness: {as: printed}, keywords: {as: printed}}
only_understood: true
