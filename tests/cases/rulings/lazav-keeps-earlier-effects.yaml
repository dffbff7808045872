title: Effects and counters on Lazav go on when it becomes a copy
source: Lazav, the Multifarious, ruling of 2018-10-05
board:
  - {card: "Lazav, the Multifarious", id: Lazav, counters: {"+1/+1": 1}}
  - {card: Colossal Dreadmaw, zone: graveyard}
  - {resolve: Wings of Velis Vel, targets: [Lazav]}
  - {resolve: Lazav, targets: [Colossal Dreadmaw], choices: {x: 6}}
expect:
  objects:
    Lazav: {name: "Lazav, the Multifarious", supertypes: [Legendary], colors: [G], power: 5, toughness: 5, keywords: [flying, trample]}
