title: "A permanent that becomes a copy of an animated Vehicle is no creature"
source: "Official ruling on Aethersphere Harvester, 2017-09-29"
note: "The effect that animates a Vehicle is not a copy effect, so it is not copied (707.2, 702.122a)."
for:
  X:
    cards: ["Aethersphere Harvester", "Aradara Express", "Ballista Charger", "Bomat Bazaar Barge", "Conqueror's Galleon // Conqueror's Foothold", "Consulate Dreadnought", "Cultivator's Caravan", "Daredevil Dragster", "Demolition Stomper", "Dusk Legion Dreadnought", "Fell Flagship", "Fleetwheel Cruiser", "Heart of Kiran", "Irontread Crusher", "Mobile Garrison", "Ovalchase Dragster", "Peacewalker Colossus", "Renegade Freighter", "Shadowed Caravel", "Sky Skiff", "Skysovereign, Consul Flagship", "Sleek Schooner", "Smuggler's Copter", "Untethered Express"]
board:
  - X
  - {effect: Target Vehicle becomes an artifact creature until end of turn., id: Crew, targets: [X]}
  - Mirage Mirror
  - {resolve: Mirage Mirror, targets: [X]}
expect:
  objects: {X: {types: {has: [Creature]}}, Mirage Mirror: {types: [Artifact], subtypes: {has: [Vehicle]}, name: {as: {object: X}}}}
only_understood: true
