title: 'replacement-order: Gravebane Zombie, The Darkness Crystal'
note: The affected player or controller picks the order (616.1). With Gravebane Zombie first, as 
  here, the opponent has 20 life and Gravebane Zombie is in the library. With The Darkness Crystal 
  first, the opponent has 22 life and Gravebane Zombie is in exile.
board:
  - Gravebane Zombie
  - {card: The Darkness Crystal, controller: opponent}
plays:
  - cast: Asphyxiate
    targets: [Gravebane Zombie]
    order: [Gravebane Zombie, The Darkness Crystal]
expect:
  legal: true
  objects:
    Gravebane Zombie: {zone: library}
    The Darkness Crystal:
      zone: battlefield
      controller: opponent
      types: [Artifact]
      power: null
      toughness: null
      tapped: false
      counters: {}
      damage: 0
    Asphyxiate: {zone: graveyard}
  life: {you: 20, opponent: 20}
  drawn: {you: 0, opponent: 0}
  triggered: {}
