title: "A bonus for your creatures misses those that enter or are stolen later"
source: "Official ruling on Ajani, Wise Counselor, 2018-07-13"
note: "The set of affected objects is fixed as the effect begins (611.2c)."
for:
  X:
    cards: ["Ajani, Wise Counselor", "Camaraderie", "Canyon Jerboa", "Charge", "Civic Stalwart", "Goblin War Party", "Haze of Rage", "Hero of the Games", "Hero of the Nyxborn", "Hero of the Pride", "Hero of the Winds", "Heroes of the Revel", "Inspiring Captain", "Klothys's Design", "Makindi Stampede // Makindi Mesas", "Overcome", "Pride of Conquerors", "Rallying Roar", "Stampede Driver", "Storm the Citadel", "Valor in Akros", "Wildfire Elemental"]
board:
  - {card: Grizzly Bears, id: Old}
  - {card: Hill Giant, id: Stolen, controller: opponent}
  - {resolve: X, id: E}
  - {card: Grizzly Bears, id: New}
  - {card: Control Magic, attached_to: Stolen}
expect:
  objects: {Old: {power: {at_least: 3}}, New: {power: 2, toughness: 2, abilities: []}, Stolen: {controller: you, power: 3, toughness: 3}}
only_understood: true
