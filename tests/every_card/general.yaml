# Rulings, true or false, that between them see each aspect of a card in each way. X is any
# creature unless `for` says otherwise. They are decided by classes and card by card, and compared.
- title: supertypes, under a spell
  board: [X, {resolve: Turn to Frog, id: E, targets: [X]}]
  expect: {objects: {X: {supertypes: {as: {without: E}}}}}
- title: five claims at once
  board: [X, {resolve: Turn to Frog, targets: [X]}]
  expect: {objects: {X: {power: 1, toughness: 1, colors: [U], subtypes: [Frog], abilities: []}}}
- title: a bonus
  board: [X, Swamp, {card: Shock, zone: graveyard}, {resolve: Giant Growth, id: E, targets: [X]}]
  expect: {objects: {X: {power: {as: {without: E}, plus: 3}, toughness: {as: printed, plus: 3}}}}
- title: the size and keywords of another
  board: [Llanowar Elves, X, Goblin Piker]
  expect:
    objects:
      Llanowar Elves: {power: 1, keywords: []}
      Goblin Piker: {toughness: {at_most: 1}, keywords: {lacks: [haste]}}
- title: keywords
  board: [{card: X, attacking: true, counters: {vigilance: 1}}, {resolve: Jump, id: E, targets: [X]}]
  expect: {objects: {X: {keywords: {as: printed, has: [flying, vigilance]}, instances: {flying: 1}}}}
- title: creature types that another counts
  board: [X, Coat of Arms, Elvish Warrior]
  expect: {objects: {Elvish Warrior: {power: 2}}}
- title: a chosen type
  board: [X, {card: Xenograft, choices: {creature_type: Elf}}]
  expect: {objects: {X: {subtypes: {as: printed, has: [Elf], lacks: [Wizard]}}}}
- title: wording that reads colour, abilities and supertypes
  board: [X, Bad Moon, Muraganda Petroglyphs, Favorable Winds, Day of Destiny]
  expect: {objects: {X: {toughness: {as: printed}}}}
- title: devotion, and a given
  board: [X, "Nylea, God of the Hunt", Leatherback Baloth]
  given: {objects: {X: {mana_value: {at_least: 3}}}}
  expect: {objects: {"Nylea, God of the Hunt": {types: {lacks: [Creature]}}}}
- title: a copy
  board: [X, {card: Clone, copy_of: X, controller: opponent}]
  expect:
    objects:
      Clone: {name: X, power: {as: {object: X}}, abilities: {as: {copiable: X}}, mana: []}
- title: what dies
  board: [{card: X, damage: 2}, {card: Pacifism, attached_to: X}, Night of Souls' Betrayal]
  expect: {dies: []}
- title: a dependency
  board: [Forest, X, Humility, Blood Moon]
  expect: {independent: [{effect: X, depends_on: Humility}], objects: {Forest: {types: [Land]}}}
- title: its own ability
  board: [X, {resolve: X, id: E}]
  expect: {objects: {X: {toughness: {as: {before: E}}}}}
- title: borrowed abilities
  board: [Necrotic Ooze, {card: X, zone: graveyard}]
  expect: {objects: {Necrotic Ooze: {abilities_from: [Necrotic Ooze]}, X: {colors: {as: printed}}}}
- title: a face that turns
  board: [{card: X, face_down: true}, {turn_face_up: X}]
  expect: {objects: {X: {face_down: false, power: {at_least: 2}}}}
- title: a text change
  board: [X, {resolve: Mind Bend, id: E, targets: [X], choices: {from: black, to: red}}]
  expect: {objects: {X: {abilities: {as: {without: E}}}}}
- title: hosts
  for: {X: {subtypes: [Aura]}}
  board: [Grizzly Bears, Forest, X]
  expect: {objects: {Grizzly Bears: {power: {at_least: 2}, controller: you}, Forest: {mana: [G]}}}
- title: modes
  for: {X: {types: [Instant], layer: 7}}
  board: [Grizzly Bears, {resolve: X, targets: [Grizzly Bears]}]
  expect: {objects: {Grizzly Bears: {toughness: {at_least: 2}, keywords: []}}}
- title: any order
  for: {X: {layer: 6, static: true}}
  board: [X, Serra Angel, Humility]
  timestamps: any
  expect: {objects: {Serra Angel: {keywords: []}}}
- title: two variables
  for: {X: {types: [Creature]}, Y: {types: [Creature], layer: 7c, static: true}}
  board: [X, Y]
  expect: {objects: {X: {power: {as: {without: Y}}, subtypes: {as: printed}}}}
- title: two variables that may depend
  for: {X: {types: [Enchantment], static: true}, Y: {types: [Creature], layer: 6, static: true}}
  board: [Serra Angel, X, Y]
  expect: {independent: [{effect: X, depends_on: Y}, {effect: Y, depends_on: X}]}
