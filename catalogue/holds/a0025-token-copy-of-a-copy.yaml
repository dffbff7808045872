title: "A token copy of something that is itself a copy is what that one copied"
source: "Official ruling on Bramble Sovereign, 2018-06-08"
note: "What an object copied becomes its copiable values (707.3)."
for:
  X:
    cards: ["Bramble Sovereign", "Cackling Counterpart", "Clone Legion", "Cogwork Assembler", "Croaking Counterpart", "Echo Storm", "Faerie Artisans", "Fated Infatuation", "Felhide Spiritbinder", "Hate Mirage", "Helm of the Host", "Mechanized Production", "Mirror Match", "Mirror Mockery", "Molten Echoes", "Quasiduplicate", "Repudiate // Replicate", "Saheeli Rai", "Saheeli's Artistry", "Saheeli, the Gifted", "Stolen Identity", "Sublime Epiphany", "Tempt with Reflections", "Twinflame", "Zndrsplt's Judgment"]
  Y:
    cards: ["Stonework Puma", "Ornithopter", "Traxos, Scourge of Kroog", "Master of Etherium"]
board:
  - Y
  - {card: Clone, copy_of: Y}
  - {card: Clone, id: Token, token: true, copy_of: Clone, created_by: X}
expect:
  objects:
    Token: {name: Y, mana_value: {as: {object: Y}}, types: {has: [Artifact, Creature]}}
only_understood: true
