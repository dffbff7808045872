# The built-in cards, in the notation of docs/yugioh.md. Facts only, as of their present errata.

# Cards of the classic priority examples
- name: Raigeki
  passcode: "12580477"
  also_called: [閃電, サンダー・ボルト]
  kind: spell
  do: {destroy: theirs monster}
- name: Imperial Order
  passcode: "61740673"
  also_called: [王敕, 王宮敕命, 王宮の勅命]
  kind: continuous_trap
  negates: spell
  ignored: upkeep of 700 life in every Standby Phase
- name: Mystical Space Typhoon
  passcode: "05318639"
  also_called: [旋風, MST, サイクロン]
  kind: quick_play
  target: other spell_trap
  do: {destroy: target}
- name: Solemn Judgment
  passcode: "41420027"
  also_called: [神宣, 神の宣告]
  kind: counter_trap
  when: {summoning: monster, activation: spell_trap}
  cost: {life: half}
  do: {negate: that, destroy: that}
- name: The Forceful Sentry
  passcode: "42829885"
  also_called: [強引番兵, 強引な番兵]
  kind: spell
  do: {other: one card of their hand goes to the Deck}
  ignored: the opponent must hold a card, and loses one
- name: Scapegoat
  passcode: "73915051"
  also_called: [代罪羔羊, スケープ・ゴート]
  kind: quick_play
  do: {tokens: {name: Sheep Token, count: 4, side: mine, level: 1, atk: 0, def: 0}}
  ignored: its player makes no other Summon that turn; the tokens cannot pay for a Tribute Summon
- name: Change of Heart
  passcode: "04031928"
  also_called: [心變, 心変わり]
  kind: spell
  target: theirs monster
  do: {take_control: target}
- name: Ojama Trio
  passcode: "29843091"
  also_called: [おジャマトリオ]
  kind: trap
  do: {tokens: {name: Ojama Token, count: 3, side: theirs, level: 2, atk: 0, def: 1000}}
  ignored: a destroyed token costs its controller 300 life; the tokens cannot pay for a Tribute Summon
- name: Emergency Provisions
  passcode: "53046408"
  also_called: [非常食]
  kind: quick_play
  cost: {send: mine other spell_trap, count: any}
  do: {life: {mine: 1000, each: true}}
- name: Book of Moon
  passcode: "14087893"
  also_called: [月之書, 月の書]
  kind: quick_play
  target: face_up monster
  do: {flip_down: target}
  ignored: a token cannot be its target
- name: Raigeki Break
  passcode: "04178474"
  also_called: [サンダー・ブレイク]
  kind: trap
  cost: {send: mine hand}
  target: other card
  do: {destroy: target}
- name: My Body as a Shield
  passcode: "69279219"
  also_called: [我身作盾, 我が身を盾に]
  kind: quick_play
  when: {activation: theirs kills}
  cost: {life: 1500}
  do: {negate: that, destroy: that}
- name: Seven Tools of the Bandit
  passcode: "03819470"
  also_called: [盜賊七道具, 盗賊の七つ道具]
  kind: counter_trap
  when: {activation: trap}
  cost: {life: 1000}
  do: {negate: that, destroy: that}

# Other Spells and Traps
- name: Dark Hole
  passcode: "53129443"
  also_called: [ブラック・ホール]
  kind: spell
  do: {destroy: monster}
- name: Heavy Storm
  passcode: "19613556"
  also_called: [大嵐]
  kind: spell
  do: {destroy: other spell_trap}
- name: Harpie's Feather Duster
  passcode: "18144506"
  also_called: [ハーピィの羽根帚]
  kind: spell
  do: {destroy: theirs spell_trap}
- name: Pot of Greed
  passcode: "55144522"
  also_called: [強欲な壺]
  kind: spell
  do: {deck: draw two}
- name: Monster Reborn
  passcode: "83764718"
  also_called: [死者蘇生]
  kind: spell
  target: graveyard monster
  do: {special_summon: target}
  ignored: Defense Position may be chosen; some monsters cannot be revived
- name: Soul Taker
  passcode: "81510157"
  also_called: [ソウルテイカー]
  kind: spell
  target: theirs face_up monster
  do: {destroy: target}
  then: {life: {theirs: 1000}}
- name: Rush Recklessly
  passcode: "70046172"
  also_called: [突進]
  kind: quick_play
  target: face_up monster
  do: {atk: 700}
- name: Reinforcements
  passcode: "17814387"
  also_called: [援軍]
  kind: trap
  target: face_up monster
  do: {atk: 500}
- name: Jar of Greed
  passcode: "83968380"
  also_called: [強欲な瓶]
  kind: trap
  do: {deck: draw one}
- name: Threatening Roar
  passcode: "36361633"
  also_called: [威嚇する咆哮]
  kind: trap
  turn: theirs
  during: [draw, standby, main1, battle_start, battle_step]
  do: {stop_attacks: theirs}
- name: Compulsory Evacuation Device
  passcode: "94192409"
  also_called: [強制脱出装置]
  kind: trap
  target: monster
  do: {to_hand: target}
- name: Mirror Force
  passcode: "44095762"
  also_called: [聖なるバリア －ミラーフォース－]
  kind: trap
  when: {attack: theirs}
  do: {destroy: theirs attack_position monster}
- name: Sakuretsu Armor
  passcode: "56120475"
  also_called: [炸裂装甲]
  kind: trap
  when: {attack: theirs}
  target: attacking
  do: {destroy: target}
- name: Dimensional Prison
  passcode: "70342110"
  also_called: [次元幽閉]
  kind: trap
  when: {attack: theirs}
  target: attacking
  do: {banish: target}
- name: Trap Hole
  passcode: "04206964"
  also_called: [落とし穴]
  kind: trap
  when: {normal_summon: theirs atk>=1000, flip_summon: theirs atk>=1000}
  target: that face_up atk>=1000
  do: {destroy: target}
- name: Bottomless Trap Hole
  passcode: "29401950"
  also_called: [奈落の落とし穴]
  kind: trap
  when: {summon: theirs atk>=1500}
  do: {destroy: that face_up atk>=1500, to: banished}
- name: Torrential Tribute
  passcode: "53582587"
  also_called: [激流葬]
  kind: trap
  when: {summon: monster}
  do: {destroy: monster}
- name: Royal Decree
  passcode: "51452091"
  also_called: [王宮のお触れ]
  kind: continuous_trap
  negates: other trap
- name: Skill Drain
  passcode: "82732705"
  also_called: [スキルドレイン]
  kind: continuous_trap
  cost: {life: 1000}
  negates: monster
- name: Call of the Haunted
  passcode: "97077563"
  also_called: [リビングデッドの呼び声]
  kind: continuous_trap
  target: mine graveyard monster
  do: {special_summon: target}
  ignored: the monster is destroyed if this card later leaves the field, and this card if the monster is destroyed
- name: Magic Jammer
  passcode: "77414722"
  also_called: [マジック・ジャマー]
  kind: counter_trap
  when: {activation: spell}
  cost: {send: mine hand}
  do: {negate: that, destroy: that}
- name: Divine Wrath
  passcode: "49010598"
  also_called: [天罰]
  kind: counter_trap
  when: {activation: monster}
  cost: {send: mine hand}
  do: {negate: that, destroy: that}
- name: Horn of Heaven
  passcode: "98069388"
  also_called: [昇天の角笛]
  kind: counter_trap
  when: {summoning: monster}
  cost: {send: mine monster}
  do: {negate: that, destroy: that}

# Monsters
- name: Celtic Guardian
  passcode: "91152256"
  also_called: [エルフの剣士]
  kind: monster
  level: 4
  atk: 1400
  def: 1200
- name: Gemini Elf
  passcode: "69140098"
  also_called: [ヂェミナイ・エルフ]
  kind: monster
  level: 4
  atk: 1900
  def: 900
- name: Summoned Skull
  passcode: "70781052"
  also_called: [デーモンの召喚]
  kind: monster
  level: 6
  atk: 2500
  def: 1200
- name: Blue-Eyes White Dragon
  passcode: "89631139"
  also_called: [青眼の白龍]
  kind: monster
  level: 8
  atk: 3000
  def: 2500
- name: Jinzo
  passcode: "77585513"
  also_called: [人造人間－サイコ・ショッカー]
  kind: monster
  level: 6
  atk: 2400
  def: 1500
  forbids: trap
  negates: trap
- name: Exiled Force
  passcode: "74131780"
  also_called: [ならず者傭兵部隊]
  kind: ignition_monster
  level: 4
  atk: 1000
  def: 1000
  cost: {send: self}
  target: monster
  do: {destroy: target}
- name: Cannon Soldier
  passcode: "11384280"
  also_called: [キャノン・ソルジャー]
  kind: ignition_monster
  level: 4
  atk: 1400
  def: 1300
  cost: {send: mine monster}
  do: {life: {theirs: -500}}
- name: Sangan
  passcode: "26202165"
  also_called: [クリッター]
  kind: trigger_monster
  level: 3
  atk: 1000
  def: 600
  from: graveyard
  when: {field_to_graveyard: self}
  once: true
  do: {deck: fetch a monster with low ATK}
  ignored: the card fetched is locked for the turn
- name: Witch of the Black Forest
  passcode: "78010363"
  also_called: [黒き森のウィッチ]
  kind: trigger_monster
  level: 4
  atk: 1100
  def: 1200
  from: graveyard
  when: {field_to_graveyard: self}
  once: true
  do: {deck: fetch a monster with low DEF}
  ignored: the card fetched is locked for the turn
- name: Peten the Dark Clown
  passcode: "52624755"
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
  ignored: the copy that is summoned
- name: Mystic Tomato
  passcode: "83011277"
  also_called: [キラー・トマト]
  kind: trigger_monster
  level: 4
  atk: 1400
  def: 1100
  from: graveyard
  when: {battle_destroyed: self}
  optional: when
  do: {deck: summon a small DARK monster}
  ignored: the monster that comes from the Deck
- name: Armageddon Knight
  passcode: "28985331"
  also_called: [終末の騎士]
  kind: trigger_monster
  level: 4
  atk: 1400
  def: 1200
  when: {summon: self}
  optional: when
  do: {deck: put a DARK monster in the graveyard}
  ignored: the monster that comes from the Deck
- name: Man-Eater Bug
  passcode: "54652250"
  also_called: [人喰い虫]
  kind: trigger_monster
  level: 2
  atk: 450
  def: 600
  when: {flip: self}
  target: monster
  do: {destroy: target}
- name: Zaborg the Thunder Monarch
  passcode: "51945556"
  also_called: [雷帝ザボルグ]
  kind: trigger_monster
  level: 5
  atk: 2400
  def: 1000
  when: {tribute_summon: self}
  target: monster
  do: {destroy: target}
- name: Kagetokage
  passcode: "94656263"
  also_called: [カゲトカゲ]
  kind: trigger_monster
  level: 4
  atk: 1100
  def: 1500
  from: hand
  when: {normal_summon: mine level=4}
  optional: when
  do: {special_summon: self}
  ignored: it cannot be Normal Summoned or Set; only one such hand trigger for each player in a chain
- name: Effect Veiler
  passcode: "97268402"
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
  ignored: a monster that is already negated cannot be its target
- name: Ash Blossom & Joyous Spring
  passcode: "14558127"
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
