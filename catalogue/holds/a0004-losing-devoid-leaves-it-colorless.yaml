title: "A card that loses devoid is still colorless"
source: "Official ruling on Adverse Conditions, 2015-08-25"
note: "Color is settled in layer 5, before abilities are lost in layer 6 (702.114a, 613.1e, 613.1f)."
for:
  X:
    cards: ["Adverse Conditions", "Barrage Tyrant", "Benthic Infiltrator", "Blisterpod", "Brood Butcher", "Brood Monitor", "Brutal Expulsion", "Call the Scions", "Catacomb Sifter", "Complete Disregard", "Crumble to Dust", "Cryptic Cruiser", "Culling Drone", "Dominator Drone", "Drowner of Hope", "Dust Stalker", "Eldrazi Skyspawner", "Eyeless Watcher", "Fathom Feeder", "Forerunner of Slaughter", "From Beyond", "Grave Birthing", "Grip of Desolation", "Herald of Kozilek", "Horribly Awry", "Incubator Drone", "Kozilek's Sentinel", "Mind Raker", "Mist Intruder", "Molten Nursery", "Murk Strider", "Nettle Drone", "Oracle of Dust", "Processor Assault", "Ruination Guide", "Salvage Drone", "Serpentine Spike", "Silent Skimmer", "Sire of Stagnation", "Skitterskin", "Sludge Crawler", "Smothering Abomination", "Spell Shrivel", "Swarm Surge", "Tide Drifter", "Touch of the Void", "Transgress the Mind", "Turn Against", "Ulamog's Nullifier", "Ulamog's Reclaimer", "Unnatural Aggression", "Vestige of Emrakul", "Vile Aggregate", "Void Attendant", "Wasteland Strangler"]
timestamps: any
board:
  - {card: X, zone: graveyard}
  - Yixlid Jailer
expect:
  objects: {X: {colors: [], abilities: []}}
only_understood: true
