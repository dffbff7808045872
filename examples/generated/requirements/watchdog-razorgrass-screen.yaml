title: 'requirements: Watchdog, Razorgrass Screen'
note: 'The block breaks no restriction, and is illegal by 509.1c: it obeys 1 of the requirements, where
  2 could be obeyed. This would obey more: Razorgrass Screen blocks Isamaru, Hound of Konda; and Watchdog
  blocks Isamaru, Hound of Konda.'
board:
  - {card: Watchdog, controller: opponent}
  - {card: Razorgrass Screen, controller: opponent}
  - Isamaru, Hound of Konda
plays:
  - attack: ['Isamaru, Hound of Konda']
  - block: {Watchdog: 'Isamaru, Hound of Konda'}
expect:
  legal: false
  illegal:
    play: 2
    by: [Razorgrass Screen]
    rule: 509.1c
