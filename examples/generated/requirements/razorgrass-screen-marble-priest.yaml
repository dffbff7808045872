title: 'requirements: Razorgrass Screen, Marble Priest'
note: 'The block breaks no restriction, and is illegal by 509.1c: it obeys 1 of the requirements, where
  2 could be obeyed. This would obey more: Razorgrass Screen blocks Marble Priest.'
board:
  - {card: Razorgrass Screen, controller: opponent}
  - Marble Priest
  - River Kaijin
plays:
  - attack: [Marble Priest, River Kaijin]
  - block: {Razorgrass Screen: River Kaijin}
expect:
  legal: false
  illegal:
    play: 2
    by: [Marble Priest]
    rule: 509.1c
