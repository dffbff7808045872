title: 'requirements: Breaker of Armies'
note: 'The block breaks no restriction, and is illegal by 509.1c: it obeys 1 of the requirements, where
  2 could be obeyed. This would obey more: Barbary Apes blocks Breaker of Armies and Sivitri Scarzam blocks
  Breaker of Armies.'
board:
  - Breaker of Armies
  - {card: Barbary Apes, controller: opponent}
  - {card: Sivitri Scarzam, controller: opponent}
plays:
  - attack: [Breaker of Armies]
  - block: {Barbary Apes: Breaker of Armies}
expect:
  legal: false
  illegal:
    play: 2
    by: [Breaker of Armies]
    rule: 509.1c
