title: "A card with devoid is colorless away from the battlefield too"
source: "Official ruling on Adverse Conditions, 2015-08-25"
note: "Devoid defines a characteristic, so it functions everywhere (702.114a, 604.3)."
for:
  X:
    cards: ["Adverse Conditions", "Barrage Tyrant", "Benthic Infiltrator", "Blisterpod", "Brood Butcher", "Brood Monitor", "Brutal Expulsion", "Call the Scions", "Catacomb Sifter", "Complete Disregard", "Crumble to Dust", "Cryptic Cruiser", "Culling Drone", "Dominator Drone", "Drowner of Hope", "Dust Stalker", "Eldrazi Skyspawner", "Eyeless Watcher", "Fathom Feeder", "Forerunner of Slaughter", "From Beyond", "Grave Birthing", "Grip of Desolation", "Herald of Kozilek", "Horribly Awry", "Incubator Drone", "Kozilek's Sentinel", "Mind Raker", "Mist Intruder", "Molten Nursery", "Murk Strider", "Nettle Drone", "Oracle of Dust", "Processor Assault", "Ruination Guide", "Salvage Drone", "Serpentine Spike", "Silent Skimmer", "Sire of Stagnation", "Skitterskin", "Sludge Crawler", "Smothering Abomination", "Spell Shrivel", "Swarm Surge", "Tide Drifter", "Touch of the Void", "Transgress the Mind", "Turn Against", "Ulamog's Nullifier", "Ulamog's Reclaimer", "Unnatural Aggression", "Vestige of Emrakul", "Vile Aggregate", "Void Attendant", "Wasteland Strangler"]
board:
  - {card: X, id: In hand, zone: hand}
  - {card: X, id: In graveyard, zone: graveyard}
  - {card: X, id: In library, zone: library}
  - {card: X, id: In exile, zone: exile}
  - {card: X, id: In stack, zone: stack}
expect:
  objects:
    In hand: {colors: [], keywords: {has: [devoid]}}
    In graveyard: {colors: [], keywords: {has: [devoid]}}
    In library: {colors: [], keywords: {has: [devoid]}}
    In exile: {colors: [], keywords: {has: [devoid]}}
    In stack: {colors: [], keywords: {has: [devoid]}}
only_understood: true
