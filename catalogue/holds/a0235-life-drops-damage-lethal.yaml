title: A damaged Angel of Vitality dies when its controller drops below 25 life
source: Official ruling on Angel of Vitality, 2019-07-12
note: Damage stays marked until cleanup (120.6) and is compared with the current toughness (704.5g). Jump has a legal target
  only if the creature survived until then.
for:
  X:
    cards: [Angel of Vitality]
players:
- {name: you, life: 25}
- opponent
board: [X]
plays:
- cast: Shock
  targets: [X]
- cast: Jump
  targets: [X]
- cast: Hornet Sting
  targets: [you]
expect:
  objects:
    X: {zone: graveyard}
only_understood: true
