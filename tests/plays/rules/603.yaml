# Triggered abilities: a case for each rule of encodings/magic/plays/triggers.lp.

- title: an ability triggers after its event, and resolves before the next play
  board: [Soul Warden]
  plays: [{cast: Grizzly Bears}]
  expect: {life: {you: 21}, triggered: {Soul Warden: 1}}
  told: ['Soul Warden triggers.*\(603.2\)']
- title: what leaves together sees the others leave
  board: [Blood Artist, Grizzly Bears]
  plays: [{cast: Wrath of God, decisions: {Blood Artist: {targets: [opponent]}}}]
  expect: {life: {you: 22, opponent: 18}, triggered: {Blood Artist: 2}}
  told: ['Blood Artist triggers.*\(603.10\)']
- title: a death is seen once, and not again afterwards
  board: [{card: Grizzly Bears, controller: opponent}, Watcher]
  cards: [{name: Watcher, type_line: Enchantment, oracle_text: "Whenever a creature dies, you gain 1 life.\nWhenever a creature becomes tapped, draw a card."}]
  plays: [{do: Tap all creatures.}, {do: Destroy all creatures.}]
  expect: {life: {you: 21}, drawn: {you: 1}, triggered: {Watcher: 2}}
- title: a state trigger does not trigger again while it is on the stack
  board: [Emperor Crocodile, Grizzly Bears]
  plays:
    - {cast: Murder, targets: [Grizzly Bears], hold_triggers: true}
    - {cast: Angel's Mercy}
    - {resolve_triggers: true}
  expect: {triggered: {Emperor Crocodile: 1}, objects: {Emperor Crocodile: {zone: graveyard}}}
  told: ['\(603.8\)']
- title: a false "if" is no trigger
  board: [Felidar Sovereign]
  plays: [{begin: upkeep}]
  expect: {triggered: {}, lost: []}
  told: ['is false \(603.4\)']
- title: a true "if" is one
  players: [{name: you, life: 40}, {name: opponent}]
  board: [Felidar Sovereign]
  plays: [{begin: upkeep}]
  expect: {triggered: {Felidar Sovereign: 1}, lost: [opponent]}
- title: '"only once each turn"'
  board: [Welcoming Vampire]
  plays: [{cast: Llanowar Elves}, {cast: Grizzly Bears}]
  expect: {drawn: {you: 1}, triggered: {Welcoming Vampire: 1}}
  told: ['already has this turn \(603.2h\)']
- title: an event may be kept from triggering any ability
  board: [Torpor Orb, Soul Warden]
  plays: [{cast: Grizzly Bears}]
  expect: {triggered: {}}
  told: ['Torpor Orb']
- title: or only those of some permanents
  board: ["Elesh Norn, Mother of Machines", {card: Soul Warden, id: Ours}, {card: Soul Warden, id: Theirs, controller: opponent}]
  plays: [{cast: Grizzly Bears}]
  expect: {triggered: {Ours: 2, Theirs: 0}, life: {you: 22, opponent: 20}}
  told: ['an additional time, by Elesh Norn.*\(603.2d\)']
- title: an effect may repeat every trigger of some permanents
  board: ["Harmonic Prodigy", Young Pyromancer]
  plays: [{cast: Shock, targets: [opponent]}]
  expect: {triggered: {Young Pyromancer: 2, Harmonic Prodigy: 1}}
- title: '"one or more" is one occurrence, and "that many" counts its events'
  board: [Watcher]
  cards: [{name: Watcher, type_line: Enchantment, oracle_text: "Whenever one or more creatures enter, you gain that much life."}]
  plays: [{cast: Raise the Alarm}]
  expect: {life: {you: 22}, triggered: {Watcher: 1}}
- title: damage from two sources at once is dealt once
  board: [Grizzly Bears, Hill Giant, {card: Boros Reckoner, controller: opponent}]
  plays:
    - {do: Each creature you control deals 1 damage to target creature., targets: [Boros Reckoner], decisions: {Boros Reckoner: {targets: [you]}}}
  expect: {triggered: {Boros Reckoner: 1}, life: {you: 18}}
- title: each counter triggers by itself
  board: [Fathom Mage]
  plays: [{do: Put three +1/+1 counters on target creature., targets: [Fathom Mage]}]
  expect: {triggered: {Fathom Mage: 3}, drawn: {you: 3}}
- title: each chapter that the counters reach
  board: [{card: History of Benalia, counters: {lore: 1}}]
  plays: [{do: Put two lore counters on target enchantment., targets: [History of Benalia]}]
  expect: {triggered: {History of Benalia: 2}, objects: {History of Benalia: {zone: graveyard}}}
- title: a delayed ability triggers once
  board: [Watcher]
  cards: [{name: Watcher, type_line: Artifact, oracle_text: "{0}: At the beginning of the next end step, target player loses 1 life."}]
  plays: [{activate: Watcher, decisions: {Watcher: {targets: [opponent]}}}, {end_turn: true}, {end_turn: true}]
  expect: {life: {you: 20, opponent: 19}, triggered: {Watcher: 0}}
  told: ['\(603.7\)']
- title: a trigger finds the card that its event moved
  board: [Young Wolf]
  plays: [{cast: Murder, targets: [Young Wolf]}]
  expect: {objects: {Young Wolf: {zone: battlefield, power: 2}}}
- title: a mana trigger resolves at once, and knows what was produced
  board: [Mana Flare, Forest]
  plays: [{activate: Forest, hold_triggers: true}]
  expect: {mana: {you: {G: 2}}, triggered: {Mana Flare: 1}}
- title: a held trigger takes the decisions of the play that caused it
  board: [Grizzly Bears, Hill Giant]
  plays:
    - {cast: Man-o'-War, hold_triggers: true}
    - {cast: Elvish Visionary, hold_triggers: true}
    - {cast: Aven Fisher, hold_triggers: true}
    - {cast: Murder, targets: [Aven Fisher], hold_triggers: true, decisions: {Aven Fisher: {accept: false}}}
    - {resolve_triggers: true}
  expect: {drawn: {you: 1}}
- title: the second spell of a turn
  board: [Watcher]
  cards: [{name: Watcher, type_line: Enchantment, oracle_text: "Whenever you cast your second spell each turn, draw a card."}]
  plays: [{cast: Memnite}, {cast: Ornithopter}, {cast: Grizzly Bears}]
  expect: {triggered: {Watcher: 1}}
- title: the life gained in a turn, and the first time
  board: [Watcher]
  cards: [{name: Watcher, type_line: Enchantment, oracle_text: "Whenever you gain life for the first time each turn, draw a card.\nAt the beginning of your end step, if you gained 5 or more life this turn, each opponent loses 1 life."}]
  plays: [{do: You gain 2 life.}, {do: You gain 3 life.}, {end_turn: true}]
  expect: {drawn: {you: 1}, life: {opponent: 19}}
- title: a creature has died in this turn
  board: [Grizzly Bears, Serra Angel]
  plays: [{cast: Shock, targets: [Grizzly Bears]}, {cast: Tragic Slip, targets: [Serra Angel]}]
  expect: {objects: {Serra Angel: {zone: graveyard}}}
- title: storm counts the spells of all players
  board: []
  plays: [{cast: Memnite}, {cast: Opt, by: opponent}, {cast: Grapeshot, targets: [opponent]}]
  expect: {life: {opponent: 17}}
- title: a reflexive ability has targets of its own
  board: [Hill Giant]
  plays: [{cast: Heart-Piercer Manticore, decisions: {Heart-Piercer Manticore: {targets: [opponent]}}}]
  expect: {life: {opponent: 17}, objects: {Hill Giant: {zone: graveyard}}}
  told: ['\(603.12\)']
- title: too many occurrences are refused
  cards: [{name: Watcher, type_line: Enchantment, oracle_text: "Whenever a charge counter is put on this enchantment, you gain 1 life."}]
  board: [Watcher]
  plays: [{do: Put X charge counters on target enchantment., choices: {x: 1001}}]
  refused: limit
- title: a delayed ability that several events would trigger at once is refused
  board: [Grizzly Bears, Hill Giant]
  plays: [{do: "When a creature dies this turn, you gain life equal to its power."}, {do: Destroy all creatures.}]
  refused: at once
- title: an Aura's ability finds it in the graveyard to which it follows its host
  board: [Grizzly Bears, {card: Angelic Destiny, attached_to: Grizzly Bears}]
  plays: [{cast: Murder, targets: [Grizzly Bears]}]
  expect: {objects: {Angelic Destiny: {zone: hand}}}
- title: or to which it goes with its host
  board: [Grizzly Bears, {card: Angelic Destiny, attached_to: Grizzly Bears}]
  plays: [{cast: Planar Cleansing}]
  expect: {objects: {Angelic Destiny: {zone: hand}}}
- title: a trigger that was not read, and may have a target, is refused as it triggers
  cards: [{name: Oddity, type_line: Enchantment, oracle_text: "Whenever you gain life, target player rolls a six-sided die."}]
  board: [Oddity]
  plays: [{cast: "Angel's Mercy", hold_triggers: true}]
  refused: the wording of Oddity is not followed
