# Duels of cards that are read from their text. Model-labelled, from the text and the rulebook.

Kagetokage cannot be Normal Summoned:
  you: {hand: [Kagetokage]}
  plays: [{summon: Kagetokage}]
  reason: forbidden
  expect: {next_plays: {you: [{pass: you}]}}
a Sheep Token is no Tribute:
  you: {set: [Scapegoat], hand: [Summoned Skull]}
  active: opponent
  plays: [{pass: opponent}, {activate: Scapegoat}, {goto: draw}, {goto: main1},
          {summon: Summoned Skull, pay: [Sheep Token]}]
  reason: cost
Scapegoat forbids other Summons that turn:
  you: {hand: [Scapegoat, Gemini Elf]}
  plays: [{activate: Scapegoat}, {goto: open}, {summon: Gemini Elf}]
  reason: forbidden
but not a Set:
  you: {hand: [Scapegoat, Gemini Elf]}
  plays: [{activate: Scapegoat}, {goto: open}, {set: Gemini Elf}]
an oath cannot be sworn once it is broken:
  you: {hand: [Scapegoat, Gemini Elf]}
  plays: [{summon: Gemini Elf}, {goto: open}, {activate: Scapegoat}]
  reason: forbidden
Book of Moon cannot turn a token:
  you: {hand: [Scapegoat, Book of Moon]}
  plays: [{activate: Scapegoat}, {goto: open}, {activate: Book of Moon, target: Sheep Token}]
  reason: target
a destroyed Ojama Token costs life:
  you: {set: [Ojama Trio], hand: [Raigeki]}
  plays: [{activate: Ojama Trio}, {goto: open}, {activate: Raigeki}, {goto: open}]
  expect: {life: {opponent: 7100}}
Call of the Haunted takes its monster with it:
  you: {set: [Call of the Haunted], graveyard: [Gemini Elf], hand: [MST]}
  plays: [{activate: Call of the Haunted, target: Gemini Elf}, {goto: open},
          {activate: MST, target: Call of the Haunted}, {goto: open}]
  expect: {where: {Gemini Elf: graveyard}}
and goes when its monster is destroyed:
  you: {set: [Call of the Haunted], graveyard: [Gemini Elf], hand: [Dark Hole]}
  plays: [{activate: Call of the Haunted, target: Gemini Elf}, {goto: open}, {activate: Dark Hole}, {goto: open}]
  expect: {where: {Call of the Haunted: graveyard}}
a replay lets the attacker choose again:
  phase: battle_step
  you: {face_up: [Gemini Elf]}
  opponent: {set: [Scapegoat]}
  plays: [{attack: Gemini Elf}, {pass: you}, {activate: Scapegoat}, {goto: open}, {pass: both},
          {attack: Gemini Elf, target: "Sheep Token#2"}, {goto: main2}]
  expect: {where: {"Sheep Token#2": gone, Sheep Token: face_up}, life: {opponent: 8000}}
a replay is no new declaration:
  phase: battle_step
  passes: implicit
  you: {face_up: [Gemini Elf]}
  opponent: {set: [Scapegoat, Mirror Force]}
  plays: [{attack: Gemini Elf}, {activate: Scapegoat}, {goto: open},
          {attack: Gemini Elf, target: Sheep Token}, {activate: Mirror Force}]
  reason: wrong_timing
an Equip Spell raises ATK, and goes with its monster:
  you: {hand: [Axe of Despair], face_up: [Celtic Guardian]}
  opponent: {face_up: [Gemini Elf], set: [Compulsory Evacuation Device]}
  plays: [{activate: Axe of Despair, target: Celtic Guardian}, {goto: battle_step},
          {attack: Celtic Guardian, target: Gemini Elf}, {goto: main2}, {pass: you},
          {activate: Compulsory Evacuation Device, target: Celtic Guardian}, {pass: both}]
  expect: {life: {opponent: 7500}, where: {Axe of Despair: graveyard}}
an Equip Spell that starts on its monster:
  phase: battle_step
  you: {face_up: [Celtic Guardian, {card: Axe of Despair, equipped_to: Celtic Guardian}]}
  plays: [{attack: Celtic Guardian}, {goto: main2}]
  expect: {life: {opponent: 5600}}
a new Field Spell replaces the old:
  you: {face_up: [Umi], hand: [Sogen]}
  plays: [{activate: Sogen}, {goto: open}]
  expect: {where: {Umi: graveyard, Sogen: face_up}}
Ash Blossom once a turn, by name:
  passes: implicit
  you: {hand: [Pot of Greed, Upstart Goblin]}
  opponent: {hand: [{card: 灰流うらら, id: one}, {card: 灰流丽, id: two}]}
  plays: [{activate: Pot of Greed}, {activate: one}, {goto: open}, {activate: Upstart Goblin}, {activate: two}]
  reason: used_up
Ash Blossom does not answer a cost, or a Summon from the graveyard:
  passes: implicit
  you: {hand: [Monster Reborn], graveyard: [Gemini Elf]}
  opponent: {hand: [Ash Blossom & Joyous Spring]}
  plays: [{activate: Monster Reborn, target: Gemini Elf}, {activate: Ash Blossom & Joyous Spring}]
  reason: wrong_timing
Ash Blossom answers an optional search:
  passes: implicit
  you: {hand: [Fire Formation - Tenki], deck: [Vorse Raider]}
  opponent: {hand: [Ash Blossom & Joyous Spring]}
  plays: [{activate: Fire Formation - Tenki}, {activate: Ash Blossom & Joyous Spring}, {pass: both}]
  expect: {where: {Fire Formation - Tenki: face_up, Vorse Raider: deck}}
an optional part can be declined:
  you: {hand: [Fire Formation - Tenki], deck: [Vorse Raider]}
  plays: [{activate: Fire Formation - Tenki, accept: false}, {pass: both}]
  expect: {where: {Vorse Raider: deck}, chains: [{links: [{outcome: resolved}]}]}
a search needs something to find in a listed Deck:
  you: {hand: [Reinforcement of the Army], deck: [Gemini Elf]}
  plays: [{activate: Reinforcement of the Army}]
  reason: nothing_to_do
a choice among several needs picks:
  you: {hand: [Foolish Burial], deck: [Gemini Elf, Sangan]}
  plays: [{activate: Foolish Burial}, {pass: both}]
  refused: picks
a pick that cannot be chosen:
  you: {hand: [Reinforcement of the Army], deck: [Gemini Elf, Celtic Guardian]}
  plays: [{activate: Reinforcement of the Army, picks: [Gemini Elf]}, {pass: both}]
  refused: cannot be chosen
listed cards are drawn from the top:
  you: {hand: [Pot of Greed], deck: [Sangan, Jinzo, Raigeki]}
  plays: [{activate: Pot of Greed}, {pass: both}]
  expect: {where: {Sangan: hand, Jinzo: hand, Raigeki: deck}, drawn: {you: 2}}
Called by the Grave negates a namesake on the field:
  passes: implicit
  you: {hand: [Called by the Grave]}
  opponent: {graveyard: [{card: Jinzo, id: dead}], face_up: [Jinzo], set: [Jar of Greed]}
  plays: [{activate: Called by the Grave, target: dead}, {pass: both}, {activate: Jar of Greed}]
and ends with the next turn:
  passes: implicit
  you: {hand: [Called by the Grave, Pot of Greed]}
  opponent: {graveyard: [{card: 灰流丽, id: dead}], hand: [{card: 灰流丽, id: live}]}
  plays: [{activate: Called by the Grave, target: dead}, {goto: draw}, {goto: draw}, {goto: main1},
          {activate: Pot of Greed}, {activate: live}, {pass: both}]
  expect: {chains: [{}, {links: [{outcome: effect_negated}, {outcome: resolved}]}]}
Called by the Grave with its target gone:
  passes: implicit
  you: {hand: [Called by the Grave]}
  opponent: {graveyard: [Gemini Elf], set: [Call of the Haunted]}
  plays: [{activate: Called by the Grave, target: Gemini Elf},
          {activate: Call of the Haunted, target: Gemini Elf}, {pass: both}]
  expect: {chains: [{links: [{outcome: no_effect}, {outcome: resolved}]}], where: {Gemini Elf: face_up}}
a Set Impermanence negates its column:
  passes: implicit
  you: {face_up: [Cannon Soldier], hand: [Pot of Greed, Upstart Goblin]}
  opponent: {set: [{card: Infinite Impermanence, column: 2}]}
  plays: [{activate: Infinite Impermanence, target: Cannon Soldier}, {goto: open},
          {activate: Pot of Greed, column: 2}, {goto: open}, {activate: Upstart Goblin, column: 3}, {goto: open}]
  expect: {chains: [{}, {links: [{outcome: effect_negated}]}, {links: [{outcome: resolved}]}]}
a monster that leaves escapes Impermanence:
  passes: implicit
  you: {face_up: [Cannon Soldier, Gemini Elf], hand: [Book of Moon]}
  opponent: {hand: [Infinite Impermanence]}
  plays: [{activate: Cannon Soldier, pay: [Gemini Elf]}, {activate: Infinite Impermanence, target: Cannon Soldier},
          {activate: Book of Moon, target: Cannon Soldier}, {pass: both}]
  expect: {chains: [{links: [{outcome: resolved}, {outcome: no_effect}, {outcome: resolved}]}]}
a negated monster is no target for Effect Veiler:
  passes: implicit
  you: {face_up: [Cannon Soldier, Skill Drain]}
  opponent: {hand: [Effect Veiler]}
  plays: [{activate: Effect Veiler, target: Cannon Soldier}]
  reason: target
Maxx C draws once for several monsters, and not for a negated Summon:
  passes: implicit
  you: {hand: [Scapegoat]}
  opponent: {hand: ['Maxx "C"']}
  plays: [{activate: Scapegoat}, {activate: 'Maxx "C"'}, {pass: both}]
  expect: {drawn: {opponent: 1}}
Maxx C is too late after a Summon that is under way:
  passes: implicit
  you: {hand: [Cyber Dragon]}
  opponent: {hand: ['Maxx "C"'], face_up: [Sangan]}
  plays: [{summon: Cyber Dragon, special: true, how: procedure}, {pass: both}, {activate: 'Maxx "C"'}, {pass: both}]
  expect: {drawn: {opponent: 0}}
a procedure has its condition:
  you: {hand: [Cyber Dragon], face_up: [Sangan]}
  plays: [{summon: Cyber Dragon, special: true, how: procedure}]
  reason: wrong_timing
Droll stops the draws of Maxx C:
  passes: implicit
  you: {hand: [Monster Reborn, Droll & Lock Bird], graveyard: [Gemini Elf]}
  opponent: {hand: ['Maxx "C"'], set: [Jar of Greed]}
  plays: [{activate: 'Maxx "C"'}, {goto: open}, {activate: Jar of Greed}, {pass: both},
          {activate: Droll & Lock Bird}, {goto: open}, {activate: Monster Reborn, target: Gemini Elf}, {pass: both}]
  expect: {drawn: {opponent: 1}}
Droll does not answer the draw of the Draw Phase:
  passes: implicit
  you: {hand: [Droll & Lock Bird]}
  plays: [{goto: draw}, {activate: Droll & Lock Bird}]
  reason: wrong_timing
Apollousa once in a chain:
  passes: implicit
  you: {face_up: [Gemini Elf, Celtic Guardian], extra: [{card: "Apollousa, Bow of the Goddess", id: Bow}], hand: [Pot of Greed]}
  opponent: {hand: [Ash Blossom & Joyous Spring, 'Maxx "C"']}
  plays: [{summon: Bow, special: true, how: link, pay: [Gemini Elf, Celtic Guardian]}, {goto: open},
          {activate: Pot of Greed}, {activate: Ash Blossom & Joyous Spring}, {activate: Bow},
          {activate: 'Maxx "C"'}, {activate: Bow}]
  reason: used_up
Ghost Ogre does not answer the activation of a card:
  passes: implicit
  you: {hand: [Fire Formation - Tenki]}
  opponent: {hand: [Ghost Ogre & Snow Rabbit]}
  plays: [{activate: Fire Formation - Tenki}, {activate: Ghost Ogre & Snow Rabbit}]
  reason: wrong_timing
nor a monster that has Tributed itself:
  passes: implicit
  you: {face_up: [Exiled Force]}
  opponent: {hand: [Ghost Ogre & Snow Rabbit], face_up: [Sangan]}
  plays: [{activate: Exiled Force, target: Sangan}, {activate: Ghost Ogre & Snow Rabbit}]
  reason: nothing_to_do
Dark Ruler No More negates, and stops the damage:
  passes: implicit
  you: {hand: [Dark Ruler No More, Pot of Greed], face_up: [Blue-Eyes White Dragon]}
  opponent: {face_up: [Jinzo], set: [Jar of Greed]}
  plays: [{activate: Dark Ruler No More}, {goto: open}, {activate: Jar of Greed}, {goto: battle_step},
          {attack: Blue-Eyes White Dragon, target: Jinzo}, {goto: main2}]
  expect: {life: {opponent: 8000}, where: {Jinzo: graveyard}}
a monster may answer the link above Dark Ruler No More:
  passes: implicit
  you: {hand: [Dark Ruler No More], set: [Jar of Greed]}
  opponent: {face_up: [Baronne de Fleur]}
  plays: [{activate: Dark Ruler No More}, {activate: Jar of Greed}, {activate: Baronne de Fleur, effect: 2}]
Droplet negates as many as were sent:
  passes: implicit
  you: {hand: [Forbidden Droplet, Gemini Elf, Pot of Greed]}
  opponent: {face_up: [Baronne de Fleur]}
  plays: [{activate: Forbidden Droplet, pay: [Gemini Elf]}, {goto: open}, {activate: Pot of Greed},
          {activate: Baronne de Fleur, effect: 2}, {pass: both}]
  expect: {chains: [{}, {links: [{outcome: resolved}, {outcome: effect_negated}]}]}
Super Polymerization takes the opponent's monsters:
  you: {hand: [Super Polymerization, Pot of Greed], extra: [{card: "Garura, Wings of Resonant Life", id: Garura}]}
  opponent: {face_up: [Summoned Skull, Sangan]}
  plays: [{activate: Super Polymerization, pay: [Pot of Greed], picks: [Garura, Summoned Skull, Sangan]}, {pass: both}]
  expect: {where: {Garura: face_up, Sangan: graveyard}, controller: {Garura: you}, waiting: [Sangan]}
Masquerena Link Summons on the other turn:
  active: opponent
  passes: implicit
  you: {face_up: ["I:P Masquerena", Armageddon Knight], extra: ["S:P Little Knight"]}
  plays: [{activate: "I:P Masquerena", picks: ["S:P Little Knight", "I:P Masquerena", Armageddon Knight]}, {pass: both}]
  expect: {where: {"S:P Little Knight": face_up, Armageddon Knight: graveyard}}
Triple Tactics Talent, by a bullet:
  passes: implicit
  you: {hand: [Triple Tactics Talent]}
  opponent: {hand: ['Maxx "C"'], face_up: [Gemini Elf]}
  plays: [{activate: 'Maxx "C"'}, {goto: open}, {activate: Triple Tactics Talent, option: 2}, {pass: both}]
  expect: {controller: {Gemini Elf: you}}
a bullet that matters must be given:
  passes: implicit
  you: {hand: [Triple Tactics Talent]}
  opponent: {hand: ['Maxx "C"'], face_up: [Gemini Elf]}
  plays: [{activate: 'Maxx "C"'}, {goto: open}, {activate: Triple Tactics Talent}, {pass: both}]
  refused: option
a negated activation of a monster still counts for Talent:
  passes: implicit
  you: {hand: [Triple Tactics Talent], set: [Solemn Strike]}
  opponent: {hand: ['Maxx "C"']}
  plays: [{activate: 'Maxx "C"'}, {activate: Solemn Strike}, {goto: open}, {activate: Triple Tactics Talent}]
"'use only once' counts a negated activation":
  passes: implicit
  you: {set: [Solemn Strike]}
  opponent: {hand: [{card: 'Maxx "C"', id: one}, {card: 'Maxx "C"', id: two}]}
  plays: [{activate: one}, {activate: Solemn Strike}, {goto: open}, {activate: two}]
  reason: used_up
a negated Pot of Duality lifts its oath:
  passes: implicit
  you: {hand: [Pot of Duality, Monster Reborn], graveyard: [Gemini Elf]}
  opponent: {set: [Solemn Judgment]}
  plays: [{activate: Pot of Duality}, {activate: Solemn Judgment}, {goto: open}, {activate: Monster Reborn, target: Gemini Elf}]
but not if only its effect is:
  passes: implicit
  you: {hand: [Pot of Duality, Cyber Dragon]}
  opponent: {hand: [Ash Blossom & Joyous Spring], face_up: [Sangan]}
  plays: [{activate: Pot of Duality}, {activate: Ash Blossom & Joyous Spring}, {goto: open},
          {summon: Cyber Dragon, special: true, how: procedure}]
  reason: forbidden
Pot of Duality takes one of the top three:
  you: {hand: [Pot of Duality], deck: [Sangan, Jinzo, Raigeki, MST]}
  plays: [{activate: Pot of Duality, picks: [Jinzo]}, {pass: both}]
  expect: {where: {Jinzo: hand, Sangan: deck}}
Stardust Dragon comes back in the End Phase:
  passes: implicit
  you: {hand: [Raigeki]}
  opponent: {face_up: [Stardust Dragon]}
  plays: [{activate: Raigeki}, {activate: Stardust Dragon, effect: 1}, {goto: end}, {activate: Stardust Dragon, effect: 2}, {pass: both}]
  expect: {where: {Stardust Dragon: face_up}}
but not if it was only destroyed:
  passes: implicit
  you: {hand: [Raigeki]}
  opponent: {face_up: [Stardust Dragon]}
  plays: [{activate: Raigeki}, {goto: end}, {activate: Stardust Dragon, effect: 2}]
  reason: wrong_timing
a mandatory trigger of a phase holds it up:
  you: {hand: [Tsukuyomi]}
  plays: [{summon: Tsukuyomi}, {pass: both}, {activate: Tsukuyomi, target: Tsukuyomi}, {pass: opponent},
          {goto: open}, {goto: draw}]
a Spirit goes home in the End Phase:
  you: {hand: [Asura Priest]}
  plays: [{summon: Asura Priest}, {goto: end}, {pass: both}]
  reason: trigger_order
"'then' makes 'when' miss the timing, as a cost does":
  you: {hand: [Soul Taker]}
  opponent: {face_up: [Dupe Frog], deck: [Swap Frog]}
  plays: [{activate: Soul Taker, target: Dupe Frog}, {pass: both}, {activate: Dupe Frog}]
  reason: missed_timing
Link Material misses the timing:
  you: {face_up: [Dupe Frog, Gemini Elf], extra: [LANphorhynchus], deck: [Swap Frog]}
  plays: [{summon: LANphorhynchus, special: true, how: link, pay: [Dupe Frog, Gemini Elf]}, {pass: both}, {activate: Dupe Frog}]
  reason: missed_timing
a detached material does not go from the field:
  passes: implicit
  you: {face_up: [{card: Constellar Pleiades, materials: [Sangan]}]}
  opponent: {face_up: [Gemini Elf]}
  plays: [{activate: Constellar Pleiades, pay: [Sangan], target: Gemini Elf}, {pass: both}]
  expect: {where: {Sangan: graveyard, Gemini Elf: hand}, waiting: []}
an Extra Deck monster returns to the Extra Deck, and its materials go:
  you: {face_up: [{card: Constellar Pleiades, materials: [Sangan]}], set: [Compulsory Evacuation Device]}
  plays: [{activate: Compulsory Evacuation Device, target: Constellar Pleiades}, {pass: both}]
  expect: {where: {Constellar Pleiades: extra, Sangan: graveyard}}
a monster whose Summon was negated cannot be revived:
  passes: implicit
  you: {face_up: [Gemini Elf, Celtic Guardian], extra: [LANphorhynchus], hand: [Monster Reborn]}
  opponent: {set: [Solemn Judgment]}
  plays: [{summon: LANphorhynchus, special: true, how: link, pay: [Gemini Elf, Celtic Guardian]},
          {activate: Solemn Judgment}, {goto: open}, {activate: Monster Reborn, target: LANphorhynchus}]
  reason: target
protection from targeting:
  you: {set: [Compulsory Evacuation Device]}
  opponent: {face_up: [Obelisk the Tormentor]}
  plays: [{activate: Compulsory Evacuation Device, target: Obelisk the Tormentor}]
  reason: target
protection from destruction:
  you: {hand: [Raigeki]}
  opponent: {face_up: ["Kamion, the Timelord", Gemini Elf]}
  plays: [{activate: Raigeki}, {pass: both}]
  expect: {where: {"Kamion, the Timelord": face_up, Gemini Elf: graveyard}}
protection so many times a turn:
  you: {face_up: [Gemini Elf, {card: Gagagashield, equipped_to: Gemini Elf}], hand: [{card: Dark Hole, id: a}, {card: Dark Hole, id: b}, {card: Dark Hole, id: c}]}
  plays: [{activate: a}, {goto: open}, {activate: b}, {goto: open}, {activate: c}, {goto: open}]
  expect: {where: {Gemini Elf: graveyard}, chains: [{}, {}, {links: [{outcome: resolved}]}]}
Forbidden Lance makes a monster unaffected:
  phase: battle_step
  passes: implicit
  you: {face_up: [Gemini Elf], hand: [Forbidden Lance]}
  opponent: {set: [Mirror Force]}
  plays: [{attack: Gemini Elf}, {activate: Mirror Force}, {activate: Forbidden Lance, target: Gemini Elf}, {goto: main2}]
  expect: {where: {Gemini Elf: face_up}, life: {opponent: 6900}}
Macro Cosmos keeps Sangan from triggering:
  you: {face_up: [Macro Cosmos, Sangan], hand: [Dark Hole]}
  plays: [{activate: Dark Hole}, {pass: both}]
  expect: {where: {Sangan: banished, Dark Hole: banished}, waiting: []}
a ban on Special Summons:
  you: {face_up: [Fossil Dyna Pachycephalo], hand: [Monster Reborn], graveyard: [Gemini Elf]}
  plays: [{activate: Monster Reborn, target: Gemini Elf}]
  reason: forbidden
Sangan's search cannot be used that turn:
  passes: implicit
  you: {face_up: [Sangan], hand: [Dark Hole, Pot of Greed], deck: ['Maxx "C"']}
  plays: [{activate: Dark Hole}, {pass: both}, {activate: Sangan}, {goto: open}, {activate: 'Maxx "C"'}]
  reason: forbidden
counters are placed and paid:
  you: {hand: [Breaker the Magical Warrior]}
  opponent: {set: [Mirror Force, Jar of Greed]}
  plays: [{summon: Breaker the Magical Warrior}, {pass: both}, {activate: Breaker the Magical Warrior}, {goto: open},
          {activate: Breaker the Magical Warrior, target: Mirror Force}, {goto: open},
          {activate: Breaker the Magical Warrior, effect: 2, target: Jar of Greed}]
  reason: cost
  expect: {where: {Mirror Force: graveyard}}
counters that a card starts with:
  you: {face_up: [{card: Breaker the Magical Warrior, counters: {Spell Counter: 1}}]}
  opponent: {set: [Mirror Force]}
  plays: [{activate: Breaker the Magical Warrior, target: Mirror Force}]
Honest in the Damage Step:
  phase: battle_step
  passes: implicit
  you: {face_up: [Mystical Elf], hand: [Honest]}
  opponent: {face_up: [Gemini Elf]}
  plays: [{attack: Mystical Elf, target: Gemini Elf}, {goto: before_damage}, {activate: Honest, effect: 2}, {goto: main2}]
  expect: {life: {you: 8000, opponent: 7200}}
but not after damage calculation:
  phase: battle_step
  passes: implicit
  you: {face_up: [Mystical Elf], hand: [Honest]}
  opponent: {face_up: [Gemini Elf]}
  plays: [{attack: Mystical Elf, target: Gemini Elf}, {goto: after_damage}, {activate: Honest, effect: 2}]
  reason: damage_step
Kuriboh in damage calculation:
  phase: battle_step
  passes: implicit
  you: {face_up: [Gemini Elf]}
  opponent: {hand: [Kuriboh]}
  plays: [{attack: Gemini Elf}, {goto: damage_calc}, {activate: Kuriboh}, {goto: main2}]
  expect: {life: {opponent: 8000}}
Magic Cylinder:
  phase: battle_step
  passes: implicit
  you: {face_up: [Gemini Elf]}
  opponent: {set: [Magic Cylinder]}
  plays: [{attack: Gemini Elf}, {activate: Magic Cylinder}, {goto: main2}]
  expect: {life: {you: 6100, opponent: 8000}}
Battle Fader ends the Battle Phase:
  phase: battle_step
  you: {face_up: [Gemini Elf, Celtic Guardian]}
  opponent: {hand: [Battle Fader]}
  plays: [{attack: Gemini Elf}, {activate: Battle Fader}, {goto: open}, {attack: Celtic Guardian, target: Battle Fader}]
  reason: wrong_timing
a trigger on destroying a monster by battle:
  phase: battle_step
  you: {face_up: [Flamvell Grunika]}
  opponent: {face_up: [Celtic Guardian]}
  plays: [{attack: Flamvell Grunika, target: Celtic Guardian}, {goto: damage_end}, {activate: Flamvell Grunika}, {pass: both}]
  expect: {life: {opponent: 6900}}
a Flip Effect by battle, and one that is sent by an effect:
  passes: implicit
  you: {hand: [Foolish Burial], deck: [Shaddoll Dragon]}
  opponent: {set: [Mirror Force]}
  plays: [{activate: Foolish Burial}, {pass: both}, {activate: Shaddoll Dragon, target: Mirror Force}, {pass: both}]
  expect: {where: {Mirror Force: graveyard}}
one limit shared by two effects:
  you: {set: [Shaddoll Beast], hand: [Dark Hole]}
  plays: [{summon: Shaddoll Beast}, {pass: both}, {activate: Shaddoll Beast, effect: 1}, {goto: open},
          {activate: Dark Hole}, {pass: both}, {activate: Shaddoll Beast, effect: 2}]
  reason: used_up
what is put off until the End Phase:
  passes: implicit
  you: {hand: [Bystial Magnamhut], graveyard: [Sangan], deck: [Luster Dragon]}
  plays: [{activate: Bystial Magnamhut, target: Sangan}, {pass: both},
          {activate: Bystial Magnamhut, picks: [Luster Dragon]}, {goto: end}]
  expect: {where: {Luster Dragon: hand}}
a Bystial is no Quick Effect without an opposing monster:
  passes: implicit
  you: {hand: [Monster Reborn], graveyard: [Blue-Eyes White Dragon]}
  opponent: {hand: [Bystial Druiswurm]}
  plays: [{activate: Monster Reborn, target: Blue-Eyes White Dragon},
          {activate: Bystial Druiswurm, effect: 1, target: Blue-Eyes White Dragon}]
  reason: spell_speed
Gamma needs an empty field:
  passes: implicit
  you: {face_up: [Cannon Soldier]}
  opponent: {hand: [PSY-Framegear Gamma], deck: [PSY-Frame Driver]}
  plays: [{activate: Cannon Soldier, pay: [Cannon Soldier]}, {activate: PSY-Framegear Gamma}, {pass: both}]
  expect: {where: {PSY-Frame Driver: face_up}, life: {opponent: 8000}}
Solemn Warning answers what includes a Summon:
  you: {hand: [Monster Reborn], graveyard: [Gemini Elf]}
  opponent: {set: [Solemn Warning]}
  plays: [{activate: Monster Reborn, target: Gemini Elf}, {activate: Solemn Warning}, {pass: both}]
  expect: {where: {Gemini Elf: graveyard}, life: {opponent: 6000}}
Solemn Judgment does not answer an effect in the graveyard:
  you: {graveyard: [Galaxy Cyclone], face_up: [Skill Drain]}
  opponent: {set: [Solemn Judgment]}
  plays: [{activate: Galaxy Cyclone, target: Skill Drain}, {activate: Solemn Judgment}]
  reason: wrong_timing
a Continuous Trap may use its effect once it is face-up:
  you: {set: [Stellarnova Wave], hand: [Satellarknight Vega]}
  plays: [{activate: Stellarnova Wave}, {goto: open}, {activate: Stellarnova Wave}, {pass: both}]
  expect: {where: {Satellarknight Vega: face_up}}
a Pendulum Effect:
  you: {hand: [Symphonic Warrior Guitaar, Raigeki], deck: [Symphonic Warrior Basses]}
  plays: [{activate: Symphonic Warrior Guitaar}, {goto: open},
          {activate: Symphonic Warrior Guitaar, pay: [Raigeki]}, {pass: both}]
  expect: {where: {Symphonic Warrior Basses: face_up}}
a Ritual Summon:
  you: {hand: [Hamburger Recipe, Hungry Burger, Summoned Skull]}
  plays: [{activate: Hamburger Recipe, picks: [Hungry Burger, Summoned Skull]}, {pass: both}]
  expect: {where: {Hungry Burger: face_up, Summoned Skull: graveyard}}
a monster that counts as two Tributes:
  you: {hand: [Blue-Eyes White Dragon], face_up: [Kaiser Sea Horse]}
  plays: [{summon: Blue-Eyes White Dragon, pay: [Kaiser Sea Horse]}]
a condition that must still hold on resolution:
  passes: implicit
  you: {graveyard: [Quillbolt Hedgehog], face_up: [Flamvell Guard]}
  opponent: {set: [Compulsory Evacuation Device]}
  plays: [{activate: Quillbolt Hedgehog}, {activate: Compulsory Evacuation Device, target: Flamvell Guard}, {pass: both}]
  expect: {chains: [{links: [{outcome: no_effect}, {outcome: resolved}]}]}
an older wording:
  you: {face_up: [Genesis Dragon], hand: [Luster Dragon], graveyard: [Blue-Eyes White Dragon]}
  plays: [{activate: Genesis Dragon, pay: [Luster Dragon], target: Blue-Eyes White Dragon}, {pass: both}]
  expect: {where: {Blue-Eyes White Dragon: hand}}
a card of one's own, by its text:
  cards:
    - name: Gale Sprite
      type_line: Fairy / Effect
      attribute: WIND
      level: 2
      text: "(Quick Effect): You can discard this card, then target 1 Set card; banish it."
  you: {hand: [Gale Sprite]}
  opponent: {set: [Mirror Force]}
  plays: [{activate: Gale Sprite, target: Mirror Force}, {pass: both}]
  expect: {where: {Mirror Force: banished, Gale Sprite: graveyard}, ignored: []}
an unread resolution still takes its place in a chain:
  cards: [{name: Riddle, card_type: Spell, text: "Discard 1 card; juggle 3 oranges."}]
  you: {hand: [Riddle, Sangan]}
  opponent: {set: [Solemn Judgment]}
  plays: [{activate: Riddle, pay: [Sangan]}, {activate: Solemn Judgment}, {pass: both}]
  expect: {chains: [{links: [{outcome: activation_negated}, {}]}]}
and is refused as it resolves:
  cards: [{name: Riddle, card_type: Spell, text: "Discard 1 card; juggle 3 oranges."}]
  you: {hand: [Riddle, Sangan]}
  plays: [{activate: Riddle, pay: [Sangan]}, {pass: both}]
  refused: Riddle resolves here.*juggle 3 oranges
an unread continuous effect is refused where it could matter:
  you: {hand: [Raigeki]}
  opponent: {face_up: [Salamangreat Gazelle], graveyard: [Salamangreat Balelynx]}
  plays: [{activate: Raigeki}, {pass: both}]
  refused: Salamangreat Balelynx is not understood
an unread mandatory trigger is refused where it could be set off:
  cards: [{name: Oddity, type_line: Fiend / Effect, text: "If a monster is Summoned on a Tuesday: Draw 1 card."}]
  you: {hand: [Gemini Elf], face_up: [Oddity]}
  plays: [{summon: Gemini Elf}]
  refused: Oddity is not understood
a Link Monster inherits what its material gives:
  you: {face_up: ["I:P Masquerena", Gemini Elf], extra: [LANphorhynchus]}
  opponent: {set: [Torrential Tribute], face_up: [Celtic Guardian]}
  plays: [{summon: LANphorhynchus, special: true, how: link, pay: ["I:P Masquerena", Gemini Elf]},
          {pass: both}, {pass: you}, {activate: Torrential Tribute}, {pass: both}]
  expect: {where: {LANphorhynchus: face_up, Celtic Guardian: graveyard}}
an unread way to Summon does not bear on the usual one:
  cards: [{name: Oddity, type_line: Fiend / Effect, level: 4, text: "On a Tuesday, you can Special Summon this card (from your hand)."}]
  you: {hand: [Oddity, {card: Oddity, id: other}]}
  plays: [{summon: Oddity}, {goto: open}, {summon: other, special: true, how: procedure}]
  refused: not understood
a target that depends on what was paid:
  you: {face_up: [Shreddder], hand: [Cannon Soldier]}
  opponent: {face_up: [Gemini Elf, Summoned Skull]}
  plays: [{activate: Shreddder, pay: [Cannon Soldier], target: Summoned Skull}]
  reason: target
  expect: {can_activate: {you: [Shreddder]}}
Droplet cannot send more cards than there are monsters to choose:
  you: {hand: [Forbidden Droplet, Gemini Elf, Raigeki]}
  opponent: {face_up: [Sangan]}
  plays: [{activate: Forbidden Droplet, pay: [Gemini Elf, Raigeki]}]
  reason: nothing_to_do
milled cards are named in pay:
  you: {hand: [Charge of the Light Brigade], deck: ["Jain, Lightsworn Paladin", Sangan, Jinzo, MST]}
  plays: [{activate: Charge of the Light Brigade, pay: [Sangan, Jinzo, MST]}, {pass: both}]
  expect: {where: {"Jain, Lightsworn Paladin": hand, MST: graveyard}}
an effect on activation may be left out, with its target:
  you: {hand: [Fire Formation - Yoko, Vorse Raider]}
  opponent: {face_up: [Gemini Elf]}
  plays: [{activate: Fire Formation - Yoko}, {pass: both}]
  expect: {where: {Gemini Elf: face_up, Fire Formation - Yoko: face_up}}
two triggers that Summon from one hand:
  you: {hand: [Gemini Elf, Kagetokage, Kagetokage]}
  plays: [{summon: Gemini Elf}, {pass: both}, {activate: Kagetokage}, {activate: "Kagetokage#2"}]
  refused: formats differ
an effect of a Continuous Trap as it is turned over:
  you: {set: [Castle of Dragon Souls], face_up: [Gemini Elf], graveyard: [Luster Dragon]}
  plays: [{activate: Castle of Dragon Souls, pay: [Luster Dragon], target: Gemini Elf}]
  refused: turned face-up
with no card to play, a pass is still offered:
  expect: {next_plays: {you: [{pass: you}]}}
"all 5 are shuffled back, and then 2 are drawn":
  you: {hand: [Pot of Avarice], graveyard: [Gemini Elf, Kuriboh, Sangan, Battle Ox, Mystic Tomato]}
  plays: [{activate: Pot of Avarice, target: [Gemini Elf, Kuriboh, Sangan, Battle Ox, Mystic Tomato]},
          {pass: both}]
  expect: {where: {Sangan: deck}, drawn: {you: 2}}
but none, if one of the 5 is gone:
  you: {hand: [Pot of Avarice], graveyard: [Gemini Elf, Kuriboh, Sangan, Battle Ox, Mystic Tomato]}
  opponent: {hand: [D.D. Crow]}
  plays: [{activate: Pot of Avarice, target: [Gemini Elf, Kuriboh, Sangan, Battle Ox, Mystic Tomato]},
          {activate: D.D. Crow, target: Kuriboh}, {pass: both}]
  expect: {where: {Sangan: graveyard}, drawn: {you: 0}}
both revealed monsters are Summoned:
  you: {hand: [Nebula Dragon, Blue-Eyes White Dragon]}
  plays: [{activate: Nebula Dragon, pay: [Blue-Eyes White Dragon]}, {pass: both}]
  expect: {where: {Nebula Dragon: face_up, Blue-Eyes White Dragon: face_up}}
a discard to the GY cannot be paid where the card would be banished:
  you: {hand: [Warrior of Atlantis], face_up: [Banisher of the Light]}
  plays: [{activate: Warrior of Atlantis}]
  reason: cost
a Set monster can be Tributed by its controller's effect:
  you: {hand: [Rite], set: [Gemini Elf]}
  cards: [{name: Rite, card_type: spell, text: "Pay 70 LP; Tribute 1 Spellcaster monster."}]
  plays: [{activate: Rite, picks: [Gemini Elf]}, {pass: both}]
  expect: {where: {Gemini Elf: graveyard}}
a monster that limits its Special Summon can still be Normal Summoned:
  you: {hand: [Imp, Tribute Doll], face_up: [Gemini Elf]}
  cards: [{name: Imp, card_type: monster, level: 7, type_line: Fiend / Effect,
           text: "Cannot be Special Summoned, except by the effect of a Spell."}]
  plays: [{activate: Tribute Doll, pay: [Gemini Elf], picks: [Imp]}, {pass: both}]
  expect: {where: {Imp: face_up}}
a Spell Counter comes as the Spell resolves:
  you: {hand: [Pot of Greed], face_up: [Imp]}
  cards: &counting
    - {name: Imp, card_type: monster, type_line: Fiend / Effect, text: "Each time a Spell Card is
       activated, place 1 Spell Counter on this card when that Spell resolves. You can remove 1 Spell
       Counter from this card; gain 70 LP."}
  plays: [{activate: Pot of Greed}, {goto: open}, {activate: Imp}]
and not if its activation is negated:
  you: {hand: [Pot of Greed], face_up: [Imp]}
  opponent: {set: [Solemn Judgment]}
  cards: *counting
  plays: [{activate: Pot of Greed}, {activate: Solemn Judgment}, {goto: open}, {activate: Imp}]
  reason: cost
a changed name is not the original one:
  you: {hand: [Purge], face_up: [Cyber Dragon, Cyber Dragon Core, {card: Cyber Dragon, id: twin}]}
  cards: [{name: Purge, card_type: spell,
           text: "Target 1 monster; destroy all monsters with the same original name as it."}]
  plays: [{activate: Purge, target: Cyber Dragon}, {pass: both}]
  expect: {where: {twin: graveyard, Cyber Dragon Core: face_up}}
the materials of a procedure are said to be taken on trust:
  you: {extra: [Gladiator Beast Essedarii], face_up: [Gemini Elf, Mystic Tomato]}
  plays: [{summon: Gladiator Beast Essedarii, special: true, pay: [Gemini Elf, Mystic Tomato]}]
  expect: {ignored: [{text: its materials are taken on trust}]}
a Summon by its own effect may be by its procedure:
  you: {hand: [Imp, Kuriboh]}
  cards: [{name: Imp, card_type: monster, type_line: Fiend / Effect, text: "You can Special Summon
           this card (from your hand) by discarding 1 card. When this card is Special Summoned by
           its effect: You can gain 70 LP."}]
  plays: [{summon: Imp, special: true, pay: [Kuriboh]}, {pass: both}, {activate: Imp}]
