# Nicknames, and some well-known cards in the notation of docs/yugioh.md, which `cards show` gives.
# A duel reads a card's text. It plays by the notation only where that text is not understood whole.

# Cards of the classic priority examples
- name: Raigeki
  also_called: [閃電, サンダー・ボルト]
  kind: spell
  do: {destroy: theirs monster}
- name: Imperial Order
  also_called: [王敕, 王宮敕命, 王宮の勅命]
  kind: continuous_trap
  negates: spell
  ignored: upkeep of 700 life in every Standby Phase
- name: Mystical Space Typhoon
  also_called: [旋風, MST, サイクロン]
  kind: quick_play
  target: other spell_trap
  do: {destroy: target}
- name: Solemn Judgment
  also_called: [神宣, 神の宣告]
  kind: counter_trap
  when: {summoning: monster, activation: spell_trap}
  cost: {life: half}
  do: {negate: that, destroy: that}
- name: The Forceful Sentry
  also_called: [強引番兵, 強引な番兵]
  kind: spell
  do: {other: one card of their hand goes to the Deck}
  ignored: the opponent must hold a card, and loses one
- name: Scapegoat
  also_called: [代罪羔羊, スケープ・ゴート]
  kind: quick_play
  do: {tokens: {name: Sheep Token, count: 4, side: mine, level: 1, atk: 0, def: 0}}
- name: Change of Heart
  also_called: [心變, 心変わり]
  kind: spell
  target: theirs monster
  do: {take_control: target}
- name: Ojama Trio
  also_called: [おジャマトリオ]
  kind: trap
  do: {tokens: {name: Ojama Token, count: 3, side: theirs, level: 2, atk: 0, def: 1000}}
- name: Emergency Provisions
  also_called: [非常食]
  kind: quick_play
  cost: {send: mine other spell_trap, count: any}
  do: {life: {mine: 1000, each: true}}
- name: Book of Moon
  also_called: [月之書, 月の書]
  kind: quick_play
  target: face_up monster
  do: {flip_down: target}
- name: Raigeki Break
  also_called: [サンダー・ブレイク]
  kind: trap
  cost: {send: mine hand}
  target: other card
  do: {destroy: target}
- name: My Body as a Shield
  also_called: [我身作盾, 我が身を盾に]
  kind: quick_play
  when: {activation: theirs kills}
  cost: {life: 1500}
  do: {negate: that, destroy: that}
- name: Seven Tools of the Bandit
  also_called: [盜賊七道具, 盗賊の七つ道具]
  kind: counter_trap
  when: {activation: trap}
  cost: {life: 1000}
  do: {negate: that, destroy: that}

# Other Spells and Traps
- name: Dark Hole
  also_called: [ブラック・ホール]
  kind: spell
  do: {destroy: monster}
- name: Heavy Storm
  also_called: [大嵐]
  kind: spell
  do: {destroy: other spell_trap}
- name: Harpie's Feather Duster
  also_called: [ハーピィの羽根帚]
  kind: spell
  do: {destroy: theirs spell_trap}
- name: Pot of Greed
  also_called: [強欲な壺]
  kind: spell
  do: {deck: draw two}
- name: Monster Reborn
  also_called: [死者蘇生]
  kind: spell
  target: graveyard monster
  do: {special_summon: target}
- name: Soul Taker
  also_called: [ソウルテイカー]
  kind: spell
  target: theirs face_up monster
  do: {destroy: target}
  then: {life: {theirs: 1000}}
- name: Rush Recklessly
  also_called: [突進]
  kind: quick_play
  target: face_up monster
  do: {atk: 700}
- name: Reinforcements
  also_called: [援軍]
  kind: trap
  target: face_up monster
  do: {atk: 500}
- name: Jar of Greed
  also_called: [強欲な瓶]
  kind: trap
  do: {deck: draw one}
- name: Threatening Roar
  also_called: [威嚇する咆哮]
  kind: trap
  turn: theirs
  during: [draw, standby, main1, battle_start, battle_step]
  do: {stop_attacks: theirs}
- name: Compulsory Evacuation Device
  also_called: [強制脱出装置]
  kind: trap
  target: monster
  do: {to_hand: target}
- name: Mirror Force
  also_called: [聖なるバリア －ミラーフォース－]
  kind: trap
  when: {attack: theirs}
  do: {destroy: theirs attack_position monster}
- name: Sakuretsu Armor
  also_called: [炸裂装甲]
  kind: trap
  when: {attack: theirs}
  target: attacking
  do: {destroy: target}
- name: Dimensional Prison
  also_called: [次元幽閉]
  kind: trap
  when: {attack: theirs}
  target: attacking
  do: {banish: target}
- name: Trap Hole
  also_called: [落とし穴]
  kind: trap
  when: {normal_summon: theirs atk>=1000, flip_summon: theirs atk>=1000}
  target: that face_up atk>=1000
  do: {destroy: target}
- name: Bottomless Trap Hole
  also_called: [奈落の落とし穴]
  kind: trap
  when: {summon: theirs atk>=1500}
  do: {destroy: that face_up atk>=1500, to: banished}
- name: Torrential Tribute
  also_called: [激流葬]
  kind: trap
  when: {summon: monster}
  do: {destroy: monster}
- name: Royal Decree
  also_called: [王宮のお触れ]
  kind: continuous_trap
  negates: other trap
- name: Skill Drain
  also_called: [スキルドレイン]
  kind: continuous_trap
  cost: {life: 1000}
  negates: monster
- name: Call of the Haunted
  also_called: [リビングデッドの呼び声]
  kind: continuous_trap
  target: mine graveyard monster
  do: {special_summon: target}
- name: Magic Jammer
  also_called: [マジック・ジャマー]
  kind: counter_trap
  when: {activation: spell}
  cost: {send: mine hand}
  do: {negate: that, destroy: that}
- name: Divine Wrath
  also_called: [天罰]
  kind: counter_trap
  when: {activation: monster}
  cost: {send: mine hand}
  do: {negate: that, destroy: that}
- name: Horn of Heaven
  also_called: [昇天の角笛]
  kind: counter_trap
  when: {summoning: monster}
  cost: {send: mine monster}
  do: {negate: that, destroy: that}

# Monsters
- name: Celtic Guardian
  also_called: [エルフの剣士]
  kind: monster
  level: 4
  atk: 1400
  def: 1200
- name: Gemini Elf
  also_called: [ヂェミナイ・エルフ]
  kind: monster
  level: 4
  atk: 1900
  def: 900
- name: Summoned Skull
  also_called: [デーモンの召喚]
  kind: monster
  level: 6
  atk: 2500
  def: 1200
- name: Blue-Eyes White Dragon
  also_called: [青眼の白龍]
  kind: monster
  level: 8
  atk: 3000
  def: 2500
- name: Jinzo
  also_called: [人造人間－サイコ・ショッカー]
  kind: monster
  level: 6
  atk: 2400
  def: 1500
  forbids: trap
  negates: trap
- name: Exiled Force
  also_called: [ならず者傭兵部隊]
  kind: ignition_monster
  level: 4
  atk: 1000
  def: 1000
  cost: {send: self}
  target: monster
  do: {destroy: target}
- name: Cannon Soldier
  also_called: [キャノン・ソルジャー]
  kind: ignition_monster
  level: 4
  atk: 1400
  def: 1300
  cost: {send: mine monster}
  do: {life: {theirs: -500}}
- name: Sangan
  also_called: [クリッター]
  kind: trigger_monster
  level: 3
  atk: 1000
  def: 600
  from: graveyard
  when: {field_to_graveyard: self}
  once: true
  do: {deck: fetch a monster with low ATK}
- name: Witch of the Black Forest
  also_called: [黒き森のウィッチ]
  kind: trigger_monster
  level: 4
  atk: 1100
  def: 1200
  from: graveyard
  when: {field_to_graveyard: self}
  once: true
  do: {deck: fetch a monster with low DEF}
- name: Peten the Dark Clown
  also_called: [闇・道化師のペーテン]
  kind: trigger_monster
  level: 3
  atk: 500
  def: 1200
  from: graveyard
  when: {to_graveyard: self}
  optional: when
  cost: {banish: self}
  do: {deck: summon another copy}
- name: Mystic Tomato
  also_called: [キラー・トマト]
  kind: trigger_monster
  level: 4
  atk: 1400
  def: 1100
  from: graveyard
  when: {battle_destroyed: self}
  optional: when
  do: {deck: summon a small DARK monster}
- name: Armageddon Knight
  also_called: [終末の騎士]
  kind: trigger_monster
  level: 4
  atk: 1400
  def: 1200
  when: {summon: self}
  optional: when
  do: {deck: put a DARK monster in the graveyard}
- name: Man-Eater Bug
  also_called: [人喰い虫]
  kind: trigger_monster
  level: 2
  atk: 450
  def: 600
  when: {flip: self}
  target: monster
  do: {destroy: target}
- name: Zaborg the Thunder Monarch
  also_called: [雷帝ザボルグ]
  kind: trigger_monster
  level: 5
  atk: 2400
  def: 1000
  when: {tribute_summon: self}
  target: monster
  do: {destroy: target}
- name: Kagetokage
  also_called: [カゲトカゲ]
  kind: trigger_monster
  level: 4
  atk: 1100
  def: 1500
  from: hand
  when: {normal_summon: mine level=4}
  optional: when
  do: {special_summon: self}
- name: Effect Veiler
  also_called: [エフェクト・ヴェーラー]
  kind: quick_monster
  level: 1
  atk: 0
  def: 0
  from: hand
  turn: theirs
  during: [main1, main2]
  cost: {send: self}
  target: theirs face_up effect monster
  do: {disable: target}
- name: Ash Blossom & Joyous Spring
  also_called: [灰流うらら]
  kind: quick_monster
  level: 3
  atk: 0
  def: 1800
  from: hand
  when: {activation: "does:deck"}
  once: true
  cost: {send: self}
  do: {negate_effect: that}
