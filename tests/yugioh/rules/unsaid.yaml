# What a card's text leaves to the rules.
there must be battle damage to stop:
  phase: battle_step
  you: {face_up: [Gemini Elf]}
  opponent: {face_up: [{card: Mystical Elf, defense: true}], set: [Defense Draw]}
  plays: [{attack: Gemini Elf, target: Mystical Elf}, {goto: damage_calc}, {pass: you}, {activate: Defense Draw}]
  reason: nothing_to_do
and then it is stopped:
  phase: battle_step
  you: {face_up: [Gemini Elf]}
  opponent: {face_up: [Mystical Elf], set: [Defense Draw]}
  plays: [{attack: Gemini Elf, target: Mystical Elf}, {goto: damage_calc}, {pass: you}, {activate: Defense Draw},
          {goto: damage_end}]
  expect: {life: {opponent: 8000}, drawn: {opponent: 1}}
a monster that was destroyed has battled:
  phase: battle_step
  you: {face_up: [Gemini Elf]}
  opponent: {set: [Legendary Jujitsu Master]}
  plays: [{attack: Gemini Elf, target: Legendary Jujitsu Master}, {goto: damage_end},
          {activate: Legendary Jujitsu Master}, {pass: both}]
  expect: {where: {Gemini Elf: deck, Legendary Jujitsu Master: graveyard}}
a beaten monster is not returned:
  phase: battle_step
  you: {face_up: [Mystic Tomato]}
  opponent: {face_up: [Kelbek]}
  plays: [{attack: Mystic Tomato, target: Kelbek}, {goto: after_damage}, {activate: Kelbek}, {goto: damage_end}]
  expect: {where: {Mystic Tomato: graveyard}}
an effect that ends an attack still knows the attacker:
  phase: battle_step
  you: {face_up: [Gemini Elf]}
  opponent: {set: [Snare]}
  cards: [{name: Snare, card_type: trap, text: "When a monster declares an attack: Negate the attack, and if you do,
           banish the attacking monster."}]
  plays: [{attack: Gemini Elf}, {pass: you}, {activate: Snare}, {pass: both}]
  expect: {where: {Gemini Elf: banished}}
help for an attack comes too late in Main Phase 2:
  phase: main2
  you: {face_up: [Infected Mail, Gemini Elf]}
  plays: [{activate: Infected Mail, target: Gemini Elf}]
  reason: wrong_timing
a Set monster is not known to be a Warrior:
  phase: battle_step
  you: {face_up: [Gemini Elf]}
  opponent: {face_up: [Marauding Captain], set: [Celtic Guardian]}
  plays: [{attack: Gemini Elf, target: Celtic Guardian}]
nor is it as it is attacked:
  phase: battle_step
  you: {face_up: [Gemini Elf]}
  opponent: {set: [Celtic Guardian, Snare]}
  cards: [{name: Snare, card_type: trap, text: "When your Warrior monster is targeted for an attack: Gain 70 LP."}]
  plays: [{attack: Gemini Elf, target: Celtic Guardian}, {pass: you}, {activate: Snare}]
  reason: wrong_timing
a Pendulum Scale may be material:
  you: {hand: [Meld, Performapal Silver Claw], face_up: [Gemini Elf], extra: [Flame Swordsman]}
  cards: [{name: Meld, card_type: spell, text: "Pay 70 LP; Fusion Summon 1 Fusion Monster from your Extra Deck, using
           monsters from your field and/or Pendulum Zones."}]
  plays: [{activate: Performapal Silver Claw}, {goto: open},
          {activate: Meld, picks: [Flame Swordsman, Gemini Elf, Performapal Silver Claw]}, {pass: both}]
  expect: {where: {Flame Swordsman: face_up, Performapal Silver Claw: extra}}
a Pendulum Scale that is destroyed was a Spell, and no monster:
  you: {hand: [Performapal Silver Claw, Mystical Space Typhoon], face_up: [Imp]}
  cards: [{name: Imp, card_type: monster, type_line: Fiend / Effect, text: "If a monster you control is destroyed:
           Gain 70 LP. If a Spell you control is destroyed: Gain 7 LP."}]
  plays: [{activate: Performapal Silver Claw}, {goto: open},
          {activate: Mystical Space Typhoon, target: Performapal Silver Claw}, {pass: both}, {activate: Imp}, {goto: open}]
  expect: {life: {you: 8007}}
what is put off in the End Phase is done in that End Phase:
  phase: end
  you: {set: [Return of the Six Samurai, Interdimensional Matter Transporter], face_up: [Gemini Elf],
        graveyard: [Chamberlain of the Six Samurai]}
  plays: [{activate: Return of the Six Samurai, target: Chamberlain of the Six Samurai}, {pass: opponent},
          {activate: Interdimensional Matter Transporter, target: Gemini Elf}, {goto: draw}]
  expect: {active: opponent, where: {Chamberlain of the Six Samurai: graveyard, Gemini Elf: face_up}}
control until the End Phase is over by the next turn:
  phase: main2
  you: {hand: [Change of Heart]}
  opponent: {face_up: [Gemini Elf]}
  plays: [{activate: Change of Heart, target: Gemini Elf}, {goto: draw}]
  expect: {controller: {Gemini Elf: opponent}}
a card remembers its Summon and its owner's control, and a cost is by a card:
  you: {hand: [Feast]}
  opponent: {face_up: [Imp]}
  cards:
    - {name: Feast, card_type: spell, text: "Tribute 1 monster your opponent controls; gain 70 LP."}
    - {name: Imp, card_type: monster, type_line: Fiend / Synchro / Effect, text: "If this Synchro Summoned card in its
       owner's control leaves the field by an opponent's card: You can gain 70 LP."}
  plays: [{activate: Feast, pay: [Imp]}, {pass: both}, {activate: Imp}]
a Set monster can be two Tributes:
  you: {hand: [Blue-Eyes White Dragon], set: [Kaiser Sea Horse]}
  plays: [{summon: Blue-Eyes White Dragon, pay: [Kaiser Sea Horse]}]
a ban on being material cannot be negated:
  you: {face_up: [Majestic Dragon, Gemini Elf, Skill Drain], extra: [Ally of Justice Catastor]}
  plays: [{summon: Ally of Justice Catastor, special: true, pay: [Majestic Dragon, Gemini Elf]}]
  reason: forbidden
a Flip Summon is not the Summon that first brought the monster:
  you: {set: [Imp]}
  cards: [{name: Imp, card_type: monster, type_line: Fiend / Fusion / Effect,
           text: "If this card is Special Summoned: You can gain 70 LP."}]
  plays: [{summon: Imp}, {pass: both}, {activate: Imp}]
  reason: wrong_timing
a face-up monster is seen to be flipped face-down:
  you: {face_up: [Guardian Sphinx], hand: [Subterror Behemoth Dragossuary]}
  plays: [{activate: Guardian Sphinx}, {pass: both}, {activate: Subterror Behemoth Dragossuary}]
a Summon counts for the player who made it:
  you: {hand: [Monster Reborn, Boon]}
  opponent: {graveyard: [Gemini Elf]}
  cards: [{name: Boon, card_type: spell, text: "If you Special Summoned a monster this turn: Gain 70 LP."}]
  plays: [{activate: Monster Reborn, target: Gemini Elf}, {goto: open}, {activate: Boon}]
a later part that must be done must be possible:
  you: {hand: [Magical Dimension], face_up: [Gemini Elf]}
  plays: [{activate: Magical Dimension, target: Gemini Elf}]
  reason: nothing_to_do
two Summons need two zones:
  you: {hand: [Imp], graveyard: [Kuriboh], face_up: [Gemini Elf, Battle Ox, Mystical Elf, Celtic Guardian]}
  cards: [{name: Imp, card_type: monster, type_line: Fiend / Effect, text: "You can target 1 monster in your GY;
           Special Summon this card from your hand, then Special Summon that target."}]
  plays: [{activate: Imp, target: Kuriboh}]
  reason: nothing_to_do
what follows does not hang on a drawback:
  you: {hand: [Rite], graveyard: [Gemini Elf]}
  cards: [{name: Rite, card_type: spell, text: "Target 1 monster in your GY; Special Summon it, but negate its effects,
           then gain 70 LP."}]
  plays: [{activate: Rite, target: Gemini Elf}, {pass: both}]
  expect: {life: {you: 8070}}
a monster that goes to the Extra Deck was not returned to the hand:
  you: {hand: [Rite], face_up: [Flame Swordsman]}
  cards: [{name: Rite, card_type: spell, text: "Target 1 monster; return it to the hand, and if you do, gain 70 LP."}]
  plays: [{activate: Rite, target: Flame Swordsman}, {pass: both}]
  expect: {life: {you: 8000}, where: {Flame Swordsman: extra}}
nor can it be returned there as a cost:
  you: {hand: [Rite], face_up: [Flame Swordsman]}
  cards: [{name: Rite, card_type: spell, text: "Return 1 monster you control to the hand; gain 70 LP."}]
  plays: [{activate: Rite, pay: [Flame Swordsman]}]
  reason: cost
a Set monster is among those of "your hand or field":
  you: {hand: [Rite], set: [Gemini Elf]}
  cards: [{name: Rite, card_type: spell, text: "Banish 1 Spellcaster monster from your hand or field; gain 70 LP."}]
  plays: [{activate: Rite, pay: [Gemini Elf]}]
a Set Field Spell is known by its zone:
  you: {hand: [Rite]}
  opponent: {set: [Forest]}
  cards: [{name: Rite, card_type: spell, text: "Pay 70 LP; destroy all Field Spells on the field."}]
  plays: [{activate: Rite}, {pass: both}]
  expect: {where: {Forest: graveyard}}
a number does not become that of a target that has gone:
  you: {face_up: [Imp], graveyard: [Gemini Elf]}
  opponent: {hand: [D.D. Crow]}
  cards: [{name: Imp, card_type: monster, type_line: Fiend / Effect, atk: 700, text: "You can target 1 monster in your
           GY; this card's ATK becomes that monster's ATK."}]
  plays: [{activate: Imp, target: Gemini Elf}, {activate: D.D. Crow, target: Gemini Elf}, {pass: both}]
  expect: {chains: [{links: [{outcome: no_effect}, {outcome: resolved}]}]}
a Level cannot become what it is:
  you: {face_up: [Gemini Elf], hand: [Rite]}
  cards: [{name: Rite, card_type: spell, text: "Target 1 face-up monster; it becomes Level 4."}]
  plays: [{activate: Rite, target: Gemini Elf}]
  reason: target
a second Set needs an effect that says "Normal Summon/Set":
  you: {face_up: [Gem-Knight Seraphinite], hand: [Gemini Elf, Kuriboh]}
  plays: [{set: Gemini Elf}, {goto: open}, {set: Kuriboh}]
a monster that needs no Tributes to be Summoned needs them to be Set:
  you: {hand: [Imp]}
  cards: [{name: Imp, card_type: monster, type_line: Fiend / Effect, level: 6,
           text: "You can Normal Summon this card without Tributing."}]
  plays: [{set: Imp}]
  reason: cost
a Set breaks an oath against Setting:
  you: {hand: [Kuriboh, Rite]}
  cards: [{name: Rite, card_type: spell, text: "Pay 70 LP; draw 1 card. You cannot Normal Summon/Set the turn you
           activate this card."}]
  plays: [{set: Kuriboh}, {goto: open}, {activate: Rite}]
  reason: forbidden
a Normal Summoned/Set card:
  you: {hand: [World Soul - Carbon]}
  plays: [{summon: World Soul - Carbon}, {goto: open}, {activate: World Soul - Carbon}]
this card is not among "1 card from your hand":
  you: {face_up: [Cyber Valley], hand: [Kuriboh], graveyard: [Gemini Elf]}
  plays: [{activate: Cyber Valley, option: 3, target: Gemini Elf}, {pass: both}]
  expect: {where: {Cyber Valley: banished, Kuriboh: banished, Gemini Elf: deck}}
a negated activation sets off no trigger:
  you: {hand: [Pot of Greed], face_up: [Imp]}
  opponent: {set: [Solemn Judgment]}
  cards: [{name: Imp, card_type: monster, type_line: Fiend / Effect, text: "If a Spell Card is activated: You can gain 70 LP."}]
  plays: [{activate: Pot of Greed}, {activate: Solemn Judgment}, {pass: both}, {activate: Imp}]
  reason: wrong_timing
what a procedure takes is not sent to activate an effect:
  you: {hand: [Swap Frog, Atlantean Heavy Infantry]}
  opponent: {face_up: [Gemini Elf]}
  plays: [{summon: Swap Frog, special: true, pay: [Atlantean Heavy Infantry]}, {pass: both},
          {activate: Atlantean Heavy Infantry, target: Gemini Elf}]
  reason: wrong_timing
a Token has its Level before it is made:
  you: {hand: [Rite, Scapegoat]}
  cards: [{name: Rite, card_type: spell, text: "Pay 70 LP; you cannot Special Summon for the rest of this turn, except
           Level 1 monsters."}]
  plays: [{activate: Rite}, {goto: open}, {activate: Scapegoat}]
a ban does not excuse what comes beside it:
  you: {hand: [Rite]}
  cards: [{name: Rite, card_type: spell, text: "Pay 70 LP; you take no damage this turn, also Special Summon 1 Fiend
           monster from your GY."}]
  plays: [{activate: Rite}]
  reason: nothing_to_do
a monster that makes way needs another to Summon:
  phase: battle_start
  you: {face_up: [Chamber Dragonmaid]}
  plays: [{activate: Chamber Dragonmaid}]
  reason: nothing_to_do
a trigger is optional if all that it does is:
  you: {hand: [Yosenju Sabu]}
  plays: [{summon: Yosenju Sabu}, {goto: open}]
a negated attack is a battle of its own:
  phase: battle_step
  you: {face_up: [Gemini Elf, Battle Ox]}
  opponent: {face_up: [Spirit Shield], graveyard: [Kuriboh, Sangan]}
  plays: [{attack: Gemini Elf}, {activate: Spirit Shield, pay: [Kuriboh]}, {goto: open},
          {attack: Battle Ox}, {activate: Spirit Shield, pay: [Sangan]}]
and what lasts for it does not reach the next:
  phase: battle_step
  you: {face_up: [Gemini Elf, Battle Ox]}
  opponent: {set: [Snare]}
  cards: [{name: Snare, card_type: trap, text: "When a monster declares an attack: You take no battle damage from that
           battle, also negate the attack."}]
  plays: [{attack: Gemini Elf}, {pass: you}, {activate: Snare}, {goto: open}, {attack: Battle Ox}, {goto: damage_end}]
  expect: {life: {opponent: 6300}}
an Extra Deck monster cannot be shuffled into the Main Deck:
  you: {hand: [Rite], graveyard: [Flame Swordsman]}
  cards: [{name: Rite, card_type: spell, text: "Shuffle 1 monster from your GY into your Main Deck; gain 70 LP."}]
  plays: [{activate: Rite, pay: [Flame Swordsman]}]
  reason: cost
an opponent's monster was battled even if it was destroyed:
  phase: battle_step
  you: {face_up: [{card: "Number 1: Numeron Gate Ekam", id: Gate, materials: [Leghul]}]}
  opponent: {face_up: [Rainbow Flower]}
  plays: [{attack: Gate, target: Rainbow Flower}, {goto: damage_end}, {activate: Gate, pay: [Leghul]}, {pass: both}]
  expect: {where: {Rainbow Flower: graveyard, Leghul: graveyard}}
and its ATK still counts:
  phase: battle_step
  you: {face_up: [Neos Wiseman]}
  opponent: {face_up: [Gemini Elf]}
  plays: [{attack: Neos Wiseman, target: Gemini Elf}, {goto: damage_end}, {activate: Neos Wiseman}, {pass: both}]
  expect: {life: {you: 8900, opponent: 5000}}
but it is not turned face-down in the graveyard:
  phase: battle_step
  you: {face_up: [Gonogo]}
  opponent: {face_up: [Rainbow Flower]}
  plays: [{attack: Gonogo, target: Rainbow Flower}, {goto: damage_end}, {activate: Gonogo}, {pass: both}]
  expect: {where: {Rainbow Flower: graveyard}}
the opponent that takes battle damage is the Equip Spell's:
  phase: battle_step
  you: {face_up: [Wattkid, {card: Wattjustment, equipped_to: Wattkid}]}
  plays: [{attack: Wattkid}, {goto: after_damage}, {activate: Wattjustment}, {pass: both}]
  expect: {drawn: {you: 1}}
and not the equipped monster's:
  phase: battle_step
  active: opponent
  you: {face_up: [{card: Wattjustment, equipped_to: Wattkid}]}
  opponent: {face_up: [Wattkid]}
  plays: [{attack: Wattkid}, {goto: after_damage}, {pass: opponent}, {activate: Wattjustment}]
  reason: wrong_timing
the monster that an equipped monster battled is the other one:
  phase: battle_step
  cards: [{name: Barb, card_type: spell, property: Equip, text: "After damage calculation, if the equipped monster
           battled an opponent's monster: Banish that opponent's monster."}]
  you: {face_up: [Gemini Elf, {card: Barb, equipped_to: Gemini Elf}]}
  opponent: {face_up: [{card: Mystical Elf, defense: true}]}
  plays: [{attack: Gemini Elf, target: Mystical Elf}, {goto: after_damage}, {activate: Barb}, {pass: both}]
  expect: {where: {Mystical Elf: banished, Gemini Elf: face_up}}
a Flip Summon is a change of battle position:
  cards: [{name: Lull, card_type: spell, text: "Target 1 face-up monster on the field; change it to face-down Defense
           Position, also it cannot change its battle position this turn."}]
  you: {face_up: [Gemini Elf], hand: [Lull]}
  plays: [{activate: Lull, target: Gemini Elf}, {goto: open}, {summon: Gemini Elf}]
  reason: forbidden
what is not understood may need a destroyed attacker:
  phase: battle_step
  you: {face_up: [Red Dragon Archfiend], graveyard: [Crimson Call]}
  opponent: {face_up: [Blue-Eyes Ultimate Dragon]}
  plays: [{attack: Red Dragon Archfiend, target: Blue-Eyes Ultimate Dragon}, {goto: damage_end}, {activate: Crimson Call}]
  refused: may need the attacker
