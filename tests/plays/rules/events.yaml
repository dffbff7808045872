# Events and instructions that the rulings in ../cases do not reach.

- title: a player who leaves takes what they own, and control effects end
  players: [{name: you}, {name: Ann}, {name: Bo}]
  board: [Grizzly Bears, {card: Hill Giant, controller: Ann}]
  plays: [{cast: Act of Treason, by: Ann, targets: [Grizzly Bears]}, {concede: Ann}]
  expect: {lost: [Ann], objects: {Hill Giant: {zone: gone}, Grizzly Bears: {controller: you}}}
- title: both players lose at once
  players: [{name: you, life: 4}, {name: opponent, life: 3}]
  board: []
  plays: [{cast: Flame Rift}]
  expect: {draw: true, lost: [you, opponent]}
- title: each player picks, and then all sacrifice at once
  board: [Blood Artist, {card: Grizzly Bears, controller: opponent}]
  plays: [{cast: Innocent Blood, decisions: {Blood Artist: {targets: [opponent]}}}]
  expect: {triggered: {Blood Artist: 2}}
- title: a search finds a listed card, and the rest go to the hand
  board: [{card: Forest, zone: library}, {card: Island, zone: library}]
  plays: [{cast: Cultivate}]
  expect: {objects: {Forest: {zone: battlefield, tapped: true}, Island: {zone: hand}}}
- title: scry puts a card on the bottom
  board: [{card: Forest, zone: library}, {card: Island, zone: library}]
  plays: [{cast: Opt, decisions: {you: {picks: [Forest]}}}]
  expect: {objects: {Forest: {zone: library}, Island: {zone: hand}}}
- title: creatures fight
  board: [Hill Giant, {card: Grizzly Bears, controller: opponent}]
  plays: [{cast: Prey Upon, targets: [Hill Giant, Grizzly Bears]}]
  expect: {objects: {Hill Giant: {damage: 2}, Grizzly Bears: {zone: graveyard}}}
- title: a permanent transforms
  board: [Delver of Secrets]
  plays: [{do: Transform target creature., targets: [Delver of Secrets]}]
  expect: {objects: {Delver of Secrets: {name: Insectile Aberration, power: 3}}}
- title: an Equipment is attached, and falls off what is no creature
  board: [Bonesplitter, Mutavault]
  plays: [{activate: Mutavault, option: 2}, {activate: Bonesplitter, targets: [Mutavault]}, {end_turn: true}]
  expect: {objects: {Bonesplitter: {attached_to: null}}}
- title: a token copy takes the exceptions, and goes at the end step
  board: ["Kiki-Jiki, Mirror Breaker", Elvish Visionary]
  plays: [{activate: "Kiki-Jiki, Mirror Breaker", targets: [Elvish Visionary]}, {attack: ["Elvish Visionary#2"]}, {combat_damage: true}, {end_turn: true}]
  expect: {drawn: {you: 1}, life: {opponent: 19}, objects: {"Elvish Visionary#2": {zone: gone, token: true}}}
- title: a token's size is fixed as it is created
  board: [Humility, Forest, Island]
  plays: [{do: "Create an X/X green Ooze creature token, where X is the number of lands you control."}, {do: Destroy all lands and enchantments.}]
  expect: {objects: {Ooze: {power: 2, toughness: 2}}}
- title: an Adventure goes into exile, and its creature is cast from there
  board: []
  plays: [{cast: Stomp, id: Giant, targets: [opponent]}, {cast: Giant}]
  expect: {life: {opponent: 18}, objects: {Giant: {zone: battlefield, name: Bonecrusher Giant}}}
- title: damage is divided as it was announced
  board: [Grizzly Bears]
  plays: [{cast: Arc Lightning, targets: [Grizzly Bears, opponent], assign: {Arc Lightning: {Grizzly Bears: 2, opponent: 1}}}]
  expect: {life: {opponent: 19}, objects: {Grizzly Bears: {zone: graveyard}}}
- title: X is announced for an additional cost
  board: [Hill Giant]
  plays: [{cast: Toxic Deluge, choices: {x: 3}}]
  expect: {life: {you: 17}, objects: {Hill Giant: {zone: graveyard}}}
- title: '"destroyed this way" counts what has gone'
  board: [Ornithopter, Rest in Peace, Darksteel Myr]
  plays: [{cast: Fracturing Gust}]
  expect: {life: {you: 24}}
- title: a card that is milled sees it from the graveyard
  board: [{card: Narcomoeba, zone: library}]
  plays: [{cast: Thought Scour, targets: [you]}]
  expect: {objects: {Narcomoeba: {zone: battlefield}}}
- title: damage is redirected
  board: [Grizzly Bears, {card: Pariah, attached_to: Grizzly Bears}]
  plays: [{cast: Shock, targets: [you]}]
  expect: {life: {you: 20}, objects: {Grizzly Bears: {zone: graveyard}}}
- title: the monarch draws, and loses the title in combat
  board: [{card: Grizzly Bears, controller: opponent}]
  plays: [{do: You become the monarch.}, {end_turn: true}, {attack: [Grizzly Bears]}, {combat_damage: true}, {end_turn: true}]
  expect: {drawn: {you: 1, opponent: 1}}
- title: an emblem's static ability applies to later permanents
  board: [{card: "Elspeth, Sun's Champion", id: Elspeth, counters: {loyalty: 7}}]
  plays: [{activate: Elspeth, option: "-7"}, {cast: Grizzly Bears}]
  expect: {objects: {Grizzly Bears: {power: 4}, Elspeth: {zone: graveyard}}}
- title: an effect ends when its source leaves
  board: [{card: Grizzly Bears, controller: opponent}]
  plays: [{cast: Sower of Temptation, targets: [Grizzly Bears]}, {cast: Shock, targets: [Sower of Temptation]}]
  expect: {objects: {Grizzly Bears: {controller: opponent}}}
- title: a commander may go to the command zone, and costs more from there
  board: [{card: "Isamaru, Hound of Konda", id: Isamaru, commander: true, zone: command}]
  plays: [{cast: Isamaru}, {cast: Murder, targets: [Isamaru]}, {cast: Isamaru}]
  expect: {costs: {Isamaru: "{2}{W}"}}
- title: a permanent phases in during its controller's untap step
  board: [Grizzly Bears, {card: Rancor, attached_to: Grizzly Bears}]
  plays: [{cast: Slip Out the Back, targets: [Grizzly Bears]}, {end_turn: true}, {end_turn: true}, {begin: untap}]
  expect: {objects: {Grizzly Bears: {phased_out: false, power: 5}}}
- title: with no plays, the position settles
  board: [Rest in Peace, {card: Grizzly Bears, damage: 2}]
  plays: []
  expect: {objects: {Grizzly Bears: {zone: exile}}}
- title: what triggers in the cleanup step resolves after effects have ended, and the step repeats
  cards: [{name: Scavenger, type_line: Creature, power: "1", toughness: "1", oracle_text: "Whenever you discard a card, you gain life equal to this creature's power. This creature gets +5/+5 until end of turn."}]
  board: [Scavenger, {card: Forest, zone: hand, count: 8}]
  plays: [{cast: Giant Growth, targets: [Scavenger]}, {end_turn: true, decisions: {you: {picks: [Forest]}}}]
  expect: {life: {you: 21}, objects: {Scavenger: {power: 1}}}
