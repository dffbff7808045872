title: 'requirements: Grand Melee'
note: 'The block breaks no restriction, and is illegal by 509.1c: it obeys 1 of the requirements, where
  2 could be obeyed. This would obey more: Alpine Grizzly blocks Harrier Naga and Bane Alley Blackguard
  blocks Harrier Naga.'
board:
  - Grand Melee
  - Harrier Naga
  - {card: Bane Alley Blackguard, controller: opponent}
  - {card: Alpine Grizzly, controller: opponent}
plays:
  - attack: [Harrier Naga]
  - block: {Bane Alley Blackguard: Harrier Naga}
expect:
  legal: false
  illegal:
    play: 2
    by: [Grand Melee]
    rule: 509.1c
