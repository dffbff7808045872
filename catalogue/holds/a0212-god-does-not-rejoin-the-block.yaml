title: A blocking God that stops being a creature is out of combat, even once it is a creature again
source: Official ruling on Karametra, God of Harvests, 2020-11-10
note: What stops being a creature is removed from combat (506.4).
for:
  X:
    cards: ["Karametra, God of Harvests", "Xenagos, God of Revels"]
cards: [{name: Idol, type_line: Artifact, mana_cost: "{W}{W}{W}{W}{U}{U}{U}{U}{B}{B}{B}{B}{R}{R}{R}{R}{G}{G}{G}{G}"}]
active: opponent
board: [X, Idol, Vedalken Orrery, {card: Hill Giant, controller: opponent}]
plays: [{attack: [Hill Giant]}, {block: {X: Hill Giant}}, {cast: Boomerang, by: you, targets: [Idol]}, {cast: Idol, by: you}, {combat_damage: true}]
expect: {objects: {X: {types: {has: [Creature]}, damage: 0}, Hill Giant: {zone: battlefield, damage: 0}}, life: {you: 20}}
only_understood: true
