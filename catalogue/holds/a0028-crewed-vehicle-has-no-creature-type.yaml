title: A crewed Vehicle has no creature type, so it shares none even with a changeling
source: Official ruling on Aethersphere Harvester, 2017-09-29
note: Vehicle is an artifact type (205.3g), and crewing adds no subtype (301.7b).
for:
  X:
    cards: ["Aethersphere Harvester", "Aradara Express", "Ballista Charger", "Bomat Bazaar Barge", "Conqueror's Galleon // Conqueror's Foothold", "Consulate Dreadnought", "Cultivator's Caravan", "Daredevil Dragster", "Demolition Stomper", "Dusk Legion Dreadnought", "Fell Flagship", "Fleetwheel Cruiser", "Heart of Kiran", "Irontread Crusher", "Mobile Garrison", "Ovalchase Dragster", "Peacewalker Colossus", "Renegade Freighter", "Shadowed Caravel", "Sky Skiff", "Skysovereign, Consul Flagship", "Sleek Schooner", "Smuggler's Copter", "Untethered Express"]
board: [X, {resolve: X}, Woodland Changeling, Coat of Arms]
given: {objects: {X: {types: {has: [Creature]}}}}
expect: {objects: {X: {subtypes: [Vehicle]}, Woodland Changeling: {toughness: 2}}}
only_understood: true
