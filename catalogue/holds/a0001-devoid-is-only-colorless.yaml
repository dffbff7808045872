title: A card with devoid has none of the colors of its mana cost
source: Official ruling on Adverse Conditions, 2015-08-25
note: Devoid defines the card as colorless in every zone (702.114a), and a colorless object has no color (105.2c).
for:
  X:
    cards: [Adverse Conditions, Barrage Tyrant, Benthic Infiltrator, Blisterpod, Brood Butcher, Brood Monitor, Brutal Expulsion,
      Call the Scions, Catacomb Sifter, Complete Disregard, Crumble to Dust, Cryptic Cruiser, Culling Drone, Dominator Drone,
      Drowner of Hope, Dust Stalker, Eldrazi Skyspawner, Eyeless Watcher, Fathom Feeder, Forerunner of Slaughter, From Beyond,
      Grave Birthing, Grip of Desolation, Herald of Kozilek, Horribly Awry, Incubator Drone, Kozilek's Sentinel, Mind Raker,
      Mist Intruder, Molten Nursery, Murk Strider, Nettle Drone, Oracle of Dust, Processor Assault, Ruination Guide, Salvage
        Drone, Serpentine Spike, Silent Skimmer, Sire of Stagnation, Skitterskin, Sludge Crawler, Smothering Abomination,
      Spell Shrivel, Swarm Surge, Tide Drifter, Touch of the Void, Transgress the Mind, Turn Against, Ulamog's Nullifier,
      Ulamog's Reclaimer, Unnatural Aggression, Vestige of Emrakul, Vile Aggregate, Void Attendant, Wasteland Strangler]
board:
- {card: X, zone: hand}
- {card: X, id: Spell, zone: stack}
- {card: X, id: Dead, zone: graveyard}
expect:
  objects:
    X:
      colors: []
      mana_value: {at_least: 1}
    Spell:
      colors: []
    Dead:
      colors: []
only_understood: true
