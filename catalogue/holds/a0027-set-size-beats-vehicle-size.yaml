title: A Vehicle that is animated with a stated size has that size, not its printed one
source: Official ruling on Aethersphere Harvester, 2017-09-29
note: The printed size is only a starting point (301.7b), which an effect in layer 7b replaces (613.4b).
for:
  X:
    cards: [Aethersphere Harvester, Aradara Express, Ballista Charger, Bomat Bazaar Barge, Conqueror's Galleon // Conqueror's
        Foothold, Consulate Dreadnought, Cultivator's Caravan, Daredevil Dragster, Demolition Stomper, Dusk Legion Dreadnought,
      Fell Flagship, Fleetwheel Cruiser, Heart of Kiran, Irontread Crusher, Mobile Garrison, Ovalchase Dragster, Peacewalker
        Colossus, Renegade Freighter, Shadowed Caravel, Sky Skiff, 'Skysovereign, Consul Flagship', Sleek Schooner, Smuggler's
        Copter, Untethered Express]
timestamps: any
board:
- X
- resolve: Suit Up
  targets: [X]
- {resolve: Start Your Engines}
expect:
  objects:
    X:
      types:
        has: [Artifact, Creature]
      base_power: 4
      base_toughness: 5
only_understood: true
