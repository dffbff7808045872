# One duel for each sentence of the rules that the cases leave out. Model-labelled.
# `reason` is short for an `expect` that the last play is illegal for that reason.

a cost left out:
  you: {set: [Raigeki Break], hand: [Sangan]}
  plays: [{activate: Raigeki Break, target: Sangan}]
  reason: cost
too little life:
  players: [{name: you, life: 999}, opponent]
  you: {set: [Skill Drain]}
  plays: [{activate: Skill Drain}]
  reason: cost
half of an odd life rounds up:
  players: [you, {name: opponent, life: 25}]
  you: {hand: [Pot of Greed]}
  opponent: {set: [Solemn Judgment]}
  plays: [{activate: Pot of Greed}, {activate: Solemn Judgment}]
  expect: {life: {opponent: 13}}
a Spell cannot discard itself:
  cards: [{name: Trade, kind: spell, cost: {send: mine hand}, do: {deck: draw}}]
  you: {hand: [Trade]}
  plays: [{activate: Trade, pay: [Trade]}]
  reason: cost
  expect: {can_activate: {you: []}}
one Tribute paid twice:
  you: {hand: [Blue-Eyes White Dragon], face_up: [Sangan]}
  plays: [{summon: Blue-Eyes White Dragon, pay: [Sangan, Sangan]}]
  reason: cost
a target on the wrong side:
  you: {hand: [Change of Heart], face_up: [Sangan]}
  plays: [{activate: Change of Heart, target: Sangan}]
  reason: target
the target is chosen after the cost:
  you: {face_up: [Exiled Force]}
  plays: [{activate: Exiled Force, target: Exiled Force}]
  reason: target
  expect: {can_activate: {you: []}}
no direct attack past a monster:
  phase: battle_step
  you: {face_up: [Gemini Elf]}
  opponent: {set: [Sangan]}
  plays: [{attack: Gemini Elf}]
  reason: target
nothing to destroy:
  you: {hand: [Raigeki], face_up: [Sangan]}
  plays: [{activate: Raigeki}]
  reason: nothing_to_do
tokens come all or none:
  you: {hand: [Scapegoat], face_up: [Sangan, Sangan]}
  plays: [{activate: Scapegoat}]
  reason: nothing_to_do
tokens that have lost their room, and tokens off the field:
  you: {hand: [Scapegoat, Dark Hole]}
  opponent: {set: [Ojama Trio]}
  plays: [{activate: Scapegoat}, {activate: Ojama Trio}, {goto: open}, {activate: Dark Hole}, {pass: both}]
  expect:
    chains: [{links: [{outcome: no_effect}, {outcome: resolved}]}, {}]
    where: {"Ojama Token#3": gone, Sheep Token: null}
no room for a sixth monster:
  you: {hand: [Summoned Skull, Gemini Elf], face_up: [Sangan, Sangan, Sangan, Sangan, Jinzo]}
  plays: [{summon: Gemini Elf}]
  reason: no_room
a Tribute frees a zone:
  you: {hand: [Summoned Skull], face_up: [Sangan, Sangan, Sangan, Sangan, Jinzo]}
  plays: [{summon: Summoned Skull, pay: [Jinzo]}]
a Quick-Play in the hand on the other turn:
  you: {face_up: [Sangan]}
  opponent: {hand: [Book of Moon]}
  plays: [{pass: you}, {activate: Book of Moon, target: Sangan}]
  reason: wrong_zone
a negated Summon is still the turn's one, and is not from the field:
  you: {hand: [Sangan, Gemini Elf]}
  opponent: {set: [Solemn Judgment]}
  plays: [{summon: Sangan}, {pass: you}, {activate: Solemn Judgment}, {goto: open}, {set: Gemini Elf}]
  reason: used_up
an assumed pass never closes the window:
  passes: implicit
  you: {set: [Jar of Greed]}
  plays: [{pass: you}, {activate: Jar of Greed}]
  reason: no_priority
Jinzo forbids Traps:
  you: {face_up: [Jinzo], set: [Jar of Greed]}
  plays: [{activate: Jar of Greed}]
  reason: forbidden
the older Skill Drain prevails over Jinzo:
  you: {face_up: [Skill Drain, Jinzo], set: [Jar of Greed]}
  plays: [{activate: Jar of Greed}, {pass: both}]
  expect: {chains: [{links: [{outcome: resolved}]}]}
the older Jinzo prevails over Skill Drain:
  you: {face_up: [Jinzo, Skill Drain, Cannon Soldier], set: [Jar of Greed]}
  plays: [{activate: Cannon Soldier, pay: [Cannon Soldier]}, {goto: open}]
  expect: {can_activate: {you: []}, life: {opponent: 7500}}
a negated Imperial Order starts to apply once Royal Decree is gone:
  you: {face_up: [Royal Decree], hand: [MST, Pot of Greed]}
  opponent: {set: [Imperial Order]}
  plays: [{pass: you}, {activate: Imperial Order}, {goto: open}, {activate: MST, target: Royal Decree},
          {goto: open}, {activate: Pot of Greed}, {pass: both}]
  expect:
    chains:
      - links: [{outcome: effect_negated, by_card: Royal Decree}]
      - links: [{outcome: resolved}]
      - links: [{outcome: effect_negated, by: null, by_card: Imperial Order}]
disable follows a monster that Tributes itself:
  you: {face_up: [Exiled Force]}
  opponent: {hand: [Effect Veiler], face_up: [Gemini Elf]}
  plays: [{pass: you}, {activate: Effect Veiler, target: Exiled Force}, {goto: open},
          {activate: Exiled Force, target: Gemini Elf}, {pass: both}]
  expect: {chains: [{}, {links: [{outcome: effect_negated, by: null, by_card: Effect Veiler}]}]}
turning face-down ends disable:
  you: {face_up: [Cannon Soldier, Gemini Elf], hand: [Book of Moon]}
  opponent: {hand: [Effect Veiler]}
  plays: [{activate: Cannon Soldier, pay: [Gemini Elf]}, {pass: opponent},
          {activate: Book of Moon, target: Cannon Soldier},
          {activate: Effect Veiler, target: Cannon Soldier}, {goto: open}, {summon: Cannon Soldier}]
  expect: {life: {opponent: 7500}}
a monster turned face-down is Flip Summoned only once a turn:
  you: {face_up: [Gemini Elf], hand: [Book of Moon, Book of Moon]}
  plays: [{activate: Book of Moon, target: Gemini Elf}, {goto: open}, {summon: Gemini Elf}, {goto: open},
          {activate: "Book of Moon#2", target: Gemini Elf}, {goto: open}, {summon: Gemini Elf}]
  reason: set_this_turn
and not in the turn of its Summon:
  you: {hand: [Monster Reborn, Book of Moon], graveyard: [Gemini Elf]}
  plays: [{activate: Monster Reborn, target: Gemini Elf}, {goto: open},
          {activate: Book of Moon, target: Gemini Elf}, {goto: open}, {summon: Gemini Elf}]
  reason: set_this_turn
even if that was before the transcript:
  you: {face_up: [{card: Gemini Elf, this_turn: true}], hand: [Book of Moon]}
  plays: [{activate: Book of Moon, target: Gemini Elf}, {goto: open}, {summon: Gemini Elf}]
  reason: set_this_turn
nor after it has attacked:
  phase: battle_step
  you: {face_up: [Gemini Elf], hand: [Book of Moon]}
  plays: [{attack: Gemini Elf}, {goto: main2}, {activate: Book of Moon, target: Gemini Elf}, {goto: open},
          {summon: Gemini Elf}]
  reason: set_this_turn
a target must still match:
  you: {hand: [Gemini Elf, Book of Moon]}
  opponent: {set: [Trap Hole]}
  plays: [{summon: Gemini Elf}, {pass: both}, {pass: you}, {activate: Trap Hole, target: Gemini Elf},
          {activate: Book of Moon, target: Gemini Elf}, {pass: both}]
  expect: {chains: [{links: [{outcome: no_effect}, {outcome: resolved}]}], where: {Gemini Elf: set}}
a card that has changed zone is no longer the target:
  you: {hand: [Monster Reborn]}
  opponent: {set: [Call of the Haunted], graveyard: [Gemini Elf]}
  plays: [{activate: Monster Reborn, target: Gemini Elf},
          {activate: Call of the Haunted, target: Gemini Elf}, {pass: both}]
  expect: {chains: [{links: [{outcome: no_effect}, {}]}], controller: {Gemini Elf: opponent}}
kills needs a monster to be hit:
  you: {hand: [MST]}
  opponent: {set: [My Body as a Shield], face_up: [Sangan]}
  plays: [{activate: MST, target: My Body as a Shield}, {activate: My Body as a Shield}]
  reason: wrong_timing
control returns with the turn:
  you: {hand: [Change of Heart]}
  opponent: {face_up: [Gemini Elf]}
  plays: [{activate: Change of Heart, target: Gemini Elf}, {goto: battle_step}, {attack: Gemini Elf},
          {goto: draw}]
  expect: {active: opponent, controller: {Gemini Elf: opponent}, life: {opponent: 6100}}
a stolen Sangan triggers for its first holder, and cannot be skipped:
  you: {hand: [Change of Heart, Summoned Skull]}
  opponent: {face_up: [Sangan]}
  plays: [{activate: Change of Heart, target: Sangan}, {goto: open},
          {summon: Summoned Skull, pay: [Sangan]}, {pass: both}, {goto: end}]
  reason: trigger_order
  expect: {can_activate: {you: [], opponent: [Sangan]}}
a second Sangan stops waiting:
  you: {hand: [Dark Hole], face_up: [Sangan, Sangan]}
  plays: [{activate: Dark Hole}, {pass: both}, {activate: "Sangan#2"}, {activate: Sangan}]
  reason: used_up
  expect: {window: chain, priority: opponent, waiting: []}
a later group declines an earlier one:
  you: {hand: [Dark Hole], face_up: [{card: Peten the Dark Clown, id: yours}]}
  opponent: {face_up: [{card: Peten the Dark Clown, id: theirs}]}
  plays: [{activate: Dark Hole}, {pass: both}, {activate: theirs}, {activate: yours}]
  reason: trigger_order
a mandatory trigger needs no target:
  cards: [{name: Breaker, kind: trigger_monster, when: {flip: self}, target: spell_trap, do: {destroy: target}}]
  you: {set: [Breaker]}
  plays: [{summon: Breaker}, {pass: both}, {activate: Breaker}, {pass: both}]
  expect: {chains: [{links: [{target: null, outcome: no_effect}]}]}
a negated activation is no moment:
  you: {hand: [Pot of Greed], face_up: [Peten the Dark Clown]}
  cards: [{name: Purge, kind: counter_trap, when: {activation: spell}, do: {negate: that, destroy: monster}}]
  opponent: {set: [Purge]}
  plays: [{activate: Pot of Greed}, {activate: Purge}, {pass: both}]
  expect: {waiting: [Peten the Dark Clown], where: {Pot of Greed: graveyard}}
Tributed for a Set, Peten misses the timing:
  you: {hand: [Summoned Skull], face_up: [Peten the Dark Clown]}
  plays: [{set: Summoned Skull, pay: [Peten the Dark Clown]}]
  expect: {missed_timing: [Peten the Dark Clown], window: response}
an occasion lasts for the whole chain:
  you: {hand: [Armageddon Knight]}
  opponent: {set: [Torrential Tribute]}
  plays: [{summon: Armageddon Knight}, {pass: both}, {activate: Armageddon Knight},
          {activate: Torrential Tribute}, {pass: both}]
  expect: {where: {Armageddon Knight: graveyard}, chains: [{resolution: [Torrential Tribute, Armageddon Knight]}]}
an OCG hand trigger needs priority:
  rules: {triggers: ocg}
  you: {hand: [Gemini Elf, Kagetokage]}
  plays: [{summon: Gemini Elf}, {pass: both}, {pass: you}, {activate: Kagetokage}]
  reason: no_priority
no ignition priority after a Set:
  rules: {ignition_priority: true}
  you: {hand: [Jar of Greed], face_up: [Cannon Soldier]}
  plays: [{set: Jar of Greed}, {activate: Cannon Soldier, pay: [Cannon Soldier]}]
  reason: wrong_timing
a Special Summon is taken on trust, and Trap Hole does not answer it:
  you: {hand: [Blue-Eyes White Dragon, Jar of Greed]}
  opponent: {set: [Trap Hole, Bottomless Trap Hole]}
  plays: [{summon: Blue-Eyes White Dragon, special: true, pay: [Jar of Greed]}, {pass: both}]
  expect: {where: {Jar of Greed: graveyard}, can_activate: {opponent: [Bottomless Trap Hole]}}
Threatening Roar stops attacks:
  phase: battle_start
  you: {face_up: [Gemini Elf]}
  opponent: {set: [Threatening Roar]}
  plays: [{pass: you}, {activate: Threatening Roar}, {goto: battle_step}, {attack: Gemini Elf}]
  reason: forbidden
a beaten flip monster triggers, but cannot be targeted:
  phase: battle_step
  you: {face_up: [Gemini Elf]}
  opponent: {set: [Man-Eater Bug]}
  plays: [{attack: Gemini Elf, target: Man-Eater Bug}, {goto: after_damage},
          {activate: Man-Eater Bug, target: Man-Eater Bug}]
  reason: target
  expect: {waiting: [Man-Eater Bug], where: {Man-Eater Bug: face_up}, life: {opponent: 8000}}
a higher defense costs the attacker life, and one attack is all:
  phase: battle_step
  you: {face_up: [Gemini Elf]}
  opponent: {face_up: [{card: Blue-Eyes White Dragon, defense: true}]}
  plays: [{attack: Gemini Elf, target: Blue-Eyes White Dragon}, {goto: battle_step},
          {attack: Gemini Elf, target: Blue-Eyes White Dragon}]
  reason: used_up
  expect: {life: {you: 7400}, where: {Gemini Elf: face_up}}
an ATK boost wins the battle:
  phase: battle_step
  you: {face_up: [Celtic Guardian], hand: [Rush Recklessly]}
  opponent: {face_up: [Gemini Elf]}
  plays: [{attack: Celtic Guardian, target: Gemini Elf}, {goto: damage_start},
          {activate: Rush Recklessly, target: Celtic Guardian}, {goto: damage_end}]
  expect: {life: {you: 8000, opponent: 7800}, where: {Gemini Elf: graveyard}}
a beaten Jinzo forbids nothing:
  cards: [{name: Aftermath, kind: trap, during: [after_damage], do: {deck: draw}}]
  phase: battle_step
  you: {face_up: [Summoned Skull], set: [Aftermath]}
  opponent: {face_up: [Jinzo]}
  plays: [{attack: Summoned Skull, target: Jinzo}, {goto: after_damage}]
  expect: {can_activate: {you: [Aftermath]}, where: {Jinzo: face_up}}
an attacker turned face-down ends the attack:
  phase: battle_step
  you: {face_up: [Gemini Elf]}
  opponent: {set: [Book of Moon]}
  plays: [{attack: Gemini Elf}, {pass: you}, {activate: Book of Moon, target: Gemini Elf},
          {goto: open}, {pass: both}]
  expect: {phase: battle_end, life: {opponent: 8000}}
a lasting effect keeps its target:
  cards: [{name: Fetter, kind: continuous_trap, target: face_up effect monster, negates: target}]
  you: {face_up: [Cannon Soldier, Gemini Elf]}
  opponent: {set: [Fetter]}
  plays: [{activate: Cannon Soldier, pay: [Gemini Elf]}, {activate: Fetter, target: Cannon Soldier}, {pass: both}]
  expect: {chains: [{links: [{outcome: effect_negated, by: 2}, {outcome: resolved}]}]}
an inline card shadows a built-in one, under all its names:
  cards: [{name: Raigeki, kind: spell, do: {life: {theirs: -100}}}]
  you: {hand: [閃電]}
  plays: [{activate: raigeki}, {pass: both}]
  expect: {life: {opponent: 7900}}
a circle of three is broken from outside:
  cards:
    - {name: One, kind: monster, level: 1, negates: level=2}
    - {name: Two, kind: monster, level: 2, negates: level=3}
    - {name: Three, kind: monster, level: 3, negates: level=1, forbids: spell}
    - {name: Four, kind: monster, level: 4, negates: level=2}
  you: {face_up: [One, Two, Three, Four], hand: [Pot of Greed]}
  plays: [{activate: Pot of Greed}]
  reason: forbidden
a cost with too many ways to try them all:
  cards: [{name: Feast, kind: spell, cost: {send: mine hand, count: any}, do: {life: {mine: 100, each: true}}}]
  you: {hand: [Feast, Feast, MST, MST, MST, MST, MST, MST, MST, MST, MST]}
  plays: [{activate: Feast, pay: [MST, "MST#2", "MST#9"]}, {goto: open}]
  expect: {life: {you: 8300}, can_activate: {you: ["Feast#2"]}}
a negated Flip Summon raises no flip:
  you: {set: [Man-Eater Bug]}
  opponent: {set: [Solemn Judgment]}
  plays: [{summon: Man-Eater Bug}, {pass: you}, {activate: Solemn Judgment}, {pass: both}]
  expect: {window: response, where: {Man-Eater Bug: graveyard}}
a Summon negated with no destroy still goes to the graveyard:
  cards: [{name: Veto, kind: counter_trap, when: {summoning: monster}, do: {negate: that}}]
  you: {hand: [Peten the Dark Clown]}
  opponent: {set: [Veto]}
  plays: [{summon: Peten the Dark Clown}, {pass: you}, {activate: Veto}, {pass: both}]
  expect: {waiting: [Peten the Dark Clown]}
an attacker that leaves in the Damage Step only cancels the calculation:
  cards: [{name: Recall, kind: trap, during: [damage_start], target: attacking, do: {to_hand: target}}]
  phase: battle_step
  you: {face_up: [Gemini Elf]}
  opponent: {set: [Recall, Celtic Guardian]}
  plays: [{attack: Gemini Elf, target: Celtic Guardian}, {goto: damage_start}, {pass: you},
          {activate: Recall, target: Gemini Elf}, {goto: damage_end}]
  expect: {where: {Celtic Guardian: face_up, Gemini Elf: hand}}
an optional trigger about another card, and not about battle, is barred from the Damage Step:
  cards: [{name: Mourner, kind: trigger_monster, when: {to_graveyard: monster}, optional: if, do: {deck: draw}}]
  phase: battle_step
  you: {face_up: [Gemini Elf, Mourner]}
  opponent: {face_up: [Celtic Guardian]}
  plays: [{attack: Gemini Elf, target: Celtic Guardian}, {goto: damage_end}, {activate: Mourner}]
  reason: damage_step
  expect: {window: open, waiting: []}
