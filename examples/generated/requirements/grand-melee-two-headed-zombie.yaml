title: 'requirements: Grand Melee, Two-Headed Zombie'
note: 'The block breaks no restriction, and is illegal by 509.1c: it obeys 0 of the requirements, where
  2 could be obeyed. This would obey more: Looming Altisaur blocks Two-Headed Zombie and Sir Shandlar
  of Eberyn blocks Two-Headed Zombie.'
board:
  - Grand Melee
  - Two-Headed Zombie
  - {card: Sir Shandlar of Eberyn, controller: opponent}
  - {card: Looming Altisaur, controller: opponent}
plays:
  - attack: [Two-Headed Zombie]
  - block: {}
expect:
  legal: false
  illegal:
    play: 2
    by: [Grand Melee]
    rule: 509.1c
