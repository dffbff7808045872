a card may be cast while it stays in exile:
  board: [{card: Ox, controller: opponent}]
  plays:
    - {do: Exile target Ox. You may cast that card for as long as it remains exiled., targets: [Ox]}
    - {cast: Ox, by: you}
  expect: {objects: {Ox: {zone: battlefield, controller: you}}}

only the top card may be cast:
  cards: {Relic: You may cast Ox spells from the top of your library.}
  board: [Relic, {card: Ox, zone: library}, {card: Yak, zone: library}]
  plays: [{cast: Yak}]
  expect: {legal: false}

lands are played from where the spells are cast:
  cards: {Relic: You may play lands and cast Ox spells from your graveyard.}
  board: [Relic, {card: Field, zone: graveyard}, {card: Field, id: Other, zone: exile}]
  plays: [{play: Field}, {play: Other}]
  expect: {illegal: {play: 2}}

that spell is the one that was cast (400.7h):
  cards: {Spell: You gain 7 life.}
  board: [{card: Spell, zone: graveyard}]
  plays:
    - do: You may cast target card from your graveyard. If that spell would be put into a graveyard, exile it instead.
      targets: [Spell]
  expect: {life: {you: 27}, objects: {Spell: {zone: exile}}}

for each makes one event:
  cards: {Relic: "If you would gain life, you gain that much life plus 7 instead."}
  board: [Relic, Ox, Yak]
  plays: [{do: "For each Ox, each opponent loses 1 life and you gain 1 life."}]
  expect: {life: {you: 29, opponent: 18}}

what follows an arrival is not done without it:
  board: [{card: Ox, zone: graveyard}]
  plays:
    - do: You may return target card from your graveyard to the battlefield. Exile it at the beginning of the next end step.
      targets: [Ox]
      decisions: {do: {accept: false}}
    - {end_turn: true}
  expect: {objects: {Ox: {zone: graveyard}}}

a permanent enters as what it is said to be (611.2e):
  cards: {Relic: "Whenever a Wall enters, you gain 7 life."}
  board: [Relic, {card: Ox, zone: graveyard}]
  plays: [{do: Return target card from your graveyard to the battlefield. It's a Wall., targets: [Ox]}]
  expect: {life: {you: 27}, objects: {Ox: {subtypes: [Wall]}}}

but not as what it becomes (611.2e):
  cards: {Relic: "Whenever a Wall enters, you gain 7 life."}
  board: [Relic, {card: Ox, zone: graveyard}]
  plays: [{do: Return target card from your graveyard to the battlefield. It becomes a Wall., targets: [Ox]}]
  expect: {life: {you: 20}, objects: {Ox: {subtypes: [Wall]}}}

a card that can't enter is judged where it lies:
  cards: {Relic: Ox cards in graveyards can't enter the battlefield.}
  board: [Relic, {card: Ox, zone: graveyard}]
  plays: [{do: Return all cards from your graveyard to the battlefield.}, {cast: Yak}]
  expect: {objects: {Ox: {zone: graveyard}, Yak: {zone: battlefield}}}

an Aura is found in the graveyard (400.7f):
  cards: {Charm: "Enchant Ox\nWhen enchanted creature dies, exile this card."}
  board: [Ox, {card: Charm, attached_to: Ox}]
  plays: [{do: Destroy all creatures.}]
  expect: {objects: {Charm: {zone: exile}}}

an Aura that goes with its host is found too (400.7f):
  cards: {Charm: "Enchant Ox\nWhen enchanted creature dies, exile this card."}
  board: [Ox, {card: Charm, attached_to: Ox}]
  plays: [{do: Destroy all permanents.}]
  expect: {objects: {Charm: {zone: exile}}}

counters do not cancel on what dies (704.8):
  cards: {Elk: Undying}
  board: [{card: Elk, counters: {+1/+1: 1}}]
  plays: [{do: Put three -1/-1 counters on each creature.}]
  expect: {objects: {Elk: {zone: graveyard}}}

the next time is all that is dealt at once (615.8):
  board: [Ox, Yak]
  plays:
    - {do: "The next time target Ox would deal damage this turn, prevent that damage.", targets: [Ox]}
    - {do: This creature deals 3 damage to each player., source: Ox}
    - {do: This creature deals 1 damage to each player., source: Ox}
  expect: {life: {you: 19, opponent: 19}}

a shield has a rider (615.5):
  board: [Ox]
  plays:
    - do: Prevent the next 7 damage that would be dealt to you this turn. Draw cards equal to the damage prevented this way.
    - {do: This creature deals 9 damage to you., source: Ox}
  expect: {life: {you: 18}, drawn: {you: 7}}

a chosen source must still be as described (609.7b):
  board: [Ox]
  plays:
    - do: The next time an Ox source of your choice would deal damage to you this turn, prevent that damage.
    - {do: Each creature becomes a Wall.}
    - {do: This creature deals 3 damage to you., source: Ox}
  expect: {life: {you: 17}}

excess damage counts what is marked (120.4a):
  board: [Yak, {card: Ox, controller: opponent}]
  plays:
    - {do: This creature deals 1 damage to target Ox., source: Yak, targets: [Ox]}
    - do: This creature deals 7 damage to target Ox. Excess damage is dealt to that creature's controller instead.
      source: Yak
      targets: [Ox]
  expect: {life: {opponent: 14}, objects: {Ox: {zone: graveyard}}}

damage leaves some life:
  cards: {Relic: Damage that would reduce your life total to less than 9 reduces it to 9 instead.}
  board: [Relic, Ox]
  plays: [{do: This creature deals 15 damage to you., source: Ox}, {do: You lose 2 life.}]
  expect: {life: {you: 7}}

a floor is not judged beside a gain of life:
  cards:
    Relic: Damage that would reduce your life total to less than 9 reduces it to 9 instead.
    Elk: Lifelink
  board: [Relic, Elk]
  plays: [{do: This creature deals 15 damage to you., source: Elk}]
  refused: life is also gained

life totals are exchanged (701.12c):
  board: []
  plays: [{do: You lose 7 life.}, {do: Exchange life totals with target opponent.}]
  expect: {life: {you: 20, opponent: 13}}

an exchange is whole or nothing (701.12a):
  cards: {Relic: Each opponent's life total can't change.}
  board: [Relic]
  plays: [{do: You lose 7 life.}, {do: Exchange life totals with target opponent.}]
  expect: {life: {you: 13, opponent: 20}}

a changed loss of life is still this way:
  cards: {Relic: "If an opponent would lose life, they lose that much life plus 7 instead."}
  board: [Relic]
  plays: [{do: Each opponent loses 1 life. Draw cards equal to the life lost this way.}]
  expect: {life: {opponent: 12}, drawn: {you: 8}}

a part of a payment is in doubt:
  board: [Ox]
  plays: [{do: "Sacrifice two creatures. If you do, draw a card."}]
  refused: not all of it can be

resolutions are counted each turn:
  cards: {Relic: "{0}: If this is the second time this ability has resolved this turn, you gain 7 life."}
  board: [Relic]
  plays: [{activate: Relic}, {activate: Relic}, {activate: Relic}]
  expect: {life: {you: 27}}

damage is remembered by its source:
  cards: {Elk: "Whenever a creature dealt damage by this creature this turn dies, you gain 7 life."}
  board: [Elk, Ox, Yak]
  plays:
    - {do: This creature deals 1 damage to target Ox., source: Elk, targets: [Ox]}
    - {do: This creature deals 1 damage to target Ox., source: Ox, targets: [Yak]}
    - {do: Destroy all other creatures., source: Elk}
  expect: {life: {you: 27}}

a single target is changed (115.7a):
  cards: {Spell: Destroy target Ox.}
  board: [Ox, Yak]
  plays:
    - cast: Spell
      targets: [Ox]
      responses: [{do: Change the target of target instant spell with a single target., targets: [Spell]}]
  expect: {objects: {Ox: {zone: battlefield}, Yak: {zone: graveyard}}}

a copy enters with counters (707.9f):
  cards:
    Elk: You may have this creature enter as a copy of any Ox, except it enters with seven +1/+1 counters on it if it's a creature.
  board: [Ox]
  plays: [{cast: Elk, copy_of: Ox}]
  expect: {objects: {Elk: {power: 9}}}

it enters under another's control (616.1b):
  cards: {Relic: "If an Ox would enter, it enters under your control instead."}
  board: [Relic]
  plays: [{cast: Ox, by: opponent}]
  expect: {objects: {Ox: {controller: you, owner: opponent}}}

only during combat:
  cards: {Relic: "Whenever you draw a card during combat, you gain 7 life."}
  board: [Relic]
  plays: [{do: Draw a card.}, {begin: combat}, {do: Draw a card.}]
  expect: {life: {you: 27}}

protection from everything:
  board: [Ox]
  plays:
    - {do: You gain protection from everything until end of turn.}
    - {do: This creature deals 3 damage to each player., source: Ox}
  expect: {life: {you: 20, opponent: 17}}

cumulative upkeep (702.24a):
  cards: {Relic: Cumulative upkeep—Pay 3 life.}
  board: [{card: Relic, counters: {age: 1}}]
  plays: [{begin: upkeep}]
  expect: {life: {you: 14}}

dredge (702.52a):
  cards: {Elk: Dredge 7}
  board: [{card: Elk, zone: graveyard}, {card: Ox, zone: library}]
  plays: [{do: Draw two cards.}]
  expect: {drawn: {you: 1}, objects: {Elk: {zone: hand}, Ox: {zone: graveyard}}}

ninjutsu (702.49a):
  cards: {Elk: "Ninjutsu {7}"}
  board: [Ox, {card: Elk, zone: hand}]
  plays: [{attack: [Ox]}, {block: {}}, {activate: Elk}, {combat_damage: true}]
  expect: {life: {opponent: 18}, objects: {Ox: {zone: hand}, Elk: {tapped: true}}}

untapping in the untap steps of others:
  cards: {Relic: Untap all Oxen during each other player's untap step.}
  board: [Relic, {card: Ox, tapped: true}]
  plays: [{end_turn: true}, {begin: untap}]
  expect: {objects: {Ox: {tapped: false}}, triggered: {Relic: 0}}

a cost that a keyword sets takes only so many:
  cards: {Elk: "Escape—{7}, Exile another card from your graveyard."}
  board: [{card: Elk, zone: graveyard}, {card: Ox, zone: graveyard}, {card: Yak, zone: graveyard}]
  plays: [{cast: Elk, paying: [escape], pay: [Yak]}]
  expect: {objects: {Elk: {zone: battlefield}, Ox: {zone: graveyard}, Yak: {zone: exile}}}

what connives gets the counter:
  board: [Ox, {card: Yak, zone: library}]
  plays: [{do: This creature connives., source: Ox}]
  expect: {objects: {Ox: {power: 3}, Yak: {zone: graveyard}}}

what explores gets the counter:
  board: [Ox, {card: Yak, zone: library}]
  plays: [{do: Target Ox explores.}]
  expect: {objects: {Ox: {power: 3}}}

a replacement effect finds the card that it has sent elsewhere:
  cards: {Relic: "If an Ox would die, instead exile it and put a time counter on it."}
  board: [Relic, Ox]
  plays: [{do: Destroy all creatures.}]
  expect: {objects: {Ox: {zone: exile, counters: {time: 1}}}}

an option is taken though its first part does nothing:
  board: [Ox]
  plays: [{do: You may untap this creature and draw a card., source: Ox}]
  expect: {drawn: {you: 1}}

with both may and unless, accept is about the payment:
  cards: {Relic: "Whenever an opponent casts an Ox spell, you may gain 7 life unless that player pays {7}."}
  board: [Relic]
  plays: [{cast: Ox, by: opponent, decisions: {Relic: {accept: false}}}]
  expect: {life: {you: 27}}

another card is not the one that has just died:
  cards: {Elk: "When this creature dies, exile another target Ox card from your graveyard."}
  board: [Elk]
  plays: [{do: Destroy all creatures.}]
  expect: {objects: {Elk: {zone: graveyard}}}

but it may be one that died with it:
  cards: {Elk: "When this creature dies, exile another target Ox card from your graveyard."}
  board: [Elk, Ox]
  plays: [{do: Destroy all creatures.}]
  expect: {objects: {Elk: {zone: graveyard}, Ox: {zone: exile}}}

an Aura watches its host from the battlefield (113.6m):
  cards: {Charm: "Enchant Ox\nWhen enchanted creature dies, exile this card from your graveyard."}
  board: [Ox, {card: Charm, attached_to: Ox}]
  plays: [{do: Destroy all creatures.}]
  expect: {objects: {Charm: {zone: exile}}}

that card is measured as the card that it was:
  cards: {Relic: "Oxen get +7/+7."}
  board: [Relic, {card: Ox, zone: graveyard}]
  plays:
    - do: Return target Ox card from your graveyard to the battlefield. You gain life equal to that card's power. You lose life equal to its toughness.
  expect: {life: {you: 13}}

that much is what was prevented:
  cards: {Relic: "If an Ox would deal damage to you, prevent 2 of that damage. If damage is prevented this way, draw that many cards."}
  board: [Relic, Ox]
  plays: [{do: This creature deals 7 damage to you., source: Ox}]
  expect: {life: {you: 15}, drawn: {you: 2}}

no life is gained instead:
  cards: {Relic: "If an opponent would gain life, they gain no life instead."}
  board: [Relic]
  plays: [{do: Each player gains 7 life.}]
  expect: {life: {you: 27, opponent: 20}}

only the creature must have the keyword:
  cards: {Relic: ""}
  board: [Relic, Ox]
  plays: [{do: Destroy each artifact or creature with reach.}]
  expect: {objects: {Relic: {zone: graveyard}, Ox: {zone: battlefield}}}

what attacks a planeswalker of yours:
  cards: {Walker: ""}
  board: [Ox, Yak, {card: Walker, controller: opponent}]
  plays:
    - {attack: {Ox: Walker}}
    - {do: Exile each creature that's attacking you or a planeswalker you control., by: opponent}
  expect: {objects: {Ox: {zone: exile}, Yak: {zone: battlefield}}}

a copy of that card is not a copy of what it was copying:
  cards:
    Relic: "Whenever an Ox dies, create a token that's a copy of that card."
    Elk: You may have this creature enter as a copy of any Ox.
  board: [Relic, Ox]
  plays: [{cast: Elk, copy_of: Ox}, {do: Destroy target Ox., targets: [Elk], decisions: {"Elk#2": {accept: false}}}]
  expect: {counts: [{name: Elk, count: 1}]}

one of two options must be possible:
  board: []
  plays: [{do: "You may sacrifice a Wall or discard a Wall card. If you do, you gain 7 life."}]
  expect: {life: {you: 20}}

a creature dealt damage this way is each of them:
  board: [Ox, Yak]
  plays:
    - {do: This creature deals 1 damage to each Ox. A creature dealt damage this way gets +7/+7 until end of turn., source: Ox}
  expect: {objects: {Ox: {power: 9}, Yak: {power: 9}}}
