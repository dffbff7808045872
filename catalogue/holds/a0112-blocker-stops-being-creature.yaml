title: "A blocking land that loses its Zendikon deals and takes no damage, and the attacker stays blocked"
source: "Official ruling on Corrupted Zendikon, 2010-03-01"
note: "It is removed from combat (506.4), which does not unblock the attacker (509.1h)."
for:
  X:
    cards: ["Corrupted Zendikon", "Crusher Zendikon", "Guardian Zendikon", "Vastwood Zendikon", "Wind Zendikon"]
board:
  - Hill Giant
  - {card: Forest, controller: opponent}
  - {card: X, controller: opponent, attached_to: Forest}
plays:
  - {attack: [Hill Giant]}
  - {block: {Forest: Hill Giant}}
  - {cast: Demystify, targets: [X]}
  - {combat_damage: true}
expect:
  objects:
    Forest: {zone: battlefield, damage: 0, types: [Land]}
    Hill Giant: {zone: battlefield, damage: 0}
  life: {opponent: 20}
only_understood: true
