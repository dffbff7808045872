title: An embalmed token is the printed card with the changes of embalm, whatever the creature had been
source: Official ruling on Adorned Pouncer, 2017-07-14
note: Only copiable values are copied, with the stated exceptions (702.128a, 707.2).
for:
  X:
    cards: ["Adorned Pouncer", "Angel of Sanctions", "Anointer Priest", "Aven Initiate", "Aven Wind Guide", "Champion of Wits", "Dreamstealer", "Earthshaker Khenra", "Glyph Keeper", "God-Pharaoh's Gift", "Gyrus, Waker of Corpses", "Heart-Piercer Manticore", "Honored Hydra", "Hour of Eternity", "Labyrinth Guardian", "Lazav, the Multifarious", "Offspring's Revenge", "Oketra's Attendant", "Proven Combatant", "Resilient Khenra", "Sacred Cat", "Sinuous Striker", "Steadfast Sentinel", "Sunscourge Champion", "Séance", "Tah-Crop Skirmisher", "Temmet, Vizier of Naktamun", "Timeless Dragon", "Timeless Witness", "Trueheart Duelist", "Unwavering Initiate"]
    keywords: ["embalm"]
board: [{card: X, counters: {"+1/+1": 2}}, {resolve: Turn to Frog, targets: [X]}, {resolve: Giant Growth, targets: [X]}, {leaves: X}, {card: X, id: Token, token: true, copy_of: X, created_by: X}]
expect: {objects: {Token: {name: X, power: {as: printed}, toughness: {as: printed}, colors: [W], mana_value: 0, subtypes: {as: printed, has: [Zombie]}, keywords: {as: printed}}}}
only_understood: true
