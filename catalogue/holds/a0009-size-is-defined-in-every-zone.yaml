title: A creature card that defines its own size has that size off the battlefield too
source: Official ruling on Abominable Treefolk, 2019-06-14
note: Characteristic-defining abilities work in every zone (604.3, 208.2a).
for:
  X:
    cards: ["Abominable Treefolk", "Abomination of Llanowar", "Aeon Chronicler", "Anax, Hardened in the Forge", "Apocalypse Demon", "Archpriest of Iona", "Ashaya, Soul of the Wild", "Awakened Amalgam", "Beanstalk Giant // Fertile Footsteps", "Benalish Commander", "Boneyard Mycodrax", "Boneyard Wurm", "Callaphe, Beloved of the Sea", "Chimney Goyf", "Consuming Aberration", "Consuming Blob", "Control Win Condition", "Crusader of Odric", "Daxos, Blessed by the Sun", "Filigree Attendant", "Geist-Honored Monk", "Ironroot Warlord", "Kalonian Twingrove", "Lord of Extinction", "Master of Etherium", "Nighthawk Scavenger", "Renata, Called to the Hunt", "Revenant", "Rubblehulk", "Scourge of the Skyclaves", "Seraph of the Masses", "Serra Avatar", "Shambling Suit", "Silverwing Squadron", "Spellheart Chimera", "Splinterfright", "Squelching Leeches", "Sturmgeist", "Syr Elenora, the Discerning", "Tarmogoyf", "Tymaret, Chosen from Death", "Veteran Warleader", "Wayfaring Temple", "Wintermoor Commander"]
players: [{name: you, life: 15}, {name: opponent, life: 12}]
board: [X, {card: X, id: Held, zone: hand}, {card: X, id: Exiled, zone: exile}, {card: X, id: Decked, zone: library}, Snow-Covered Forest, Swamp, {card: Grizzly Bears, zone: graveyard}, {card: Shock, zone: graveyard}, {card: Island, zone: graveyard, owner: opponent}]
expect:
  objects:
    X: {power: {at_least: 1}, toughness: {at_least: 1}}
    Held: {power: {as: {object: X}}, toughness: {as: {object: X}}}
    Exiled: {power: {as: {object: X}}, toughness: {as: {object: X}}}
    Decked: {power: {as: {object: X}}, toughness: {as: {object: X}}}
only_understood: true
