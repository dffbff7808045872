title: 'requirements: Lure'
note: 'The block breaks no restriction, and is illegal by 509.1c: it obeys 1 of the requirements, where
  2 could be obeyed. This would obey more: Southern Elephant blocks Barbary Apes and Terror of the Fairgrounds
  blocks Barbary Apes.'
board:
  - Barbary Apes
  - {card: Lure, attached_to: Barbary Apes}
  - {card: Southern Elephant, controller: opponent}
  - {card: Terror of the Fairgrounds, controller: opponent}
plays:
  - attack: [Barbary Apes]
  - block: {Terror of the Fairgrounds: Barbary Apes}
expect:
  legal: false
  illegal:
    play: 2
    by: [Lure]
    rule: 509.1c
