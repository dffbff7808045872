title: Damage that a creature survived becomes lethal when the source of its toughness bonus leaves
source: Official ruling on Canopy Tactician, 2021-02-05
note: Damage stays marked until cleanup (120.6) and is compared with the current toughness (704.5g). Jump has a legal target
  only if the creature survived until then.
for:
  X:
    cards: [Canopy Tactician, 'Maja, Bretagard Protector', Rally the Ranks, 'Ravos, Soultender', Righteous Valkyrie, Tempered
        Steel]
players:
- {name: you, life: 27}
- opponent
board:
- card: X
  choices: {creature_type: Elf}
- Universal Automaton
plays:
- cast: Hornet Sting
  targets: [Universal Automaton]
- cast: Jump
  targets: [Universal Automaton]
- cast: Vindicate
  targets: [X]
expect:
  objects:
    Universal Automaton: {zone: graveyard}
only_understood: true
