title: "A token copy of a creature with X in its cost counts that X as 0"
source: "Official ruling on Bramble Sovereign, 2018-06-08"
note: "Off the stack X counts as 0 (202.3e), and a copy of a permanent does not take the choices made in casting it (707.2)."
for:
  X:
    cards: ["Bramble Sovereign", "Cackling Counterpart", "Clone Legion", "Croaking Counterpart", "Fable of the Mirror-Breaker // Reflection of Kiki-Jiki", "Fated Infatuation", "Feldon of the Third Path", "Felhide Spiritbinder", "Flamerush Rider", "Flameshadow Conjuring", "Fractured Identity", "Hate Mirage", "Helm of the Host", "Inalla, Archmage Ritualist", "Kiki-Jiki, Mirror Breaker", "Littjara Mirrorlake", "Mirror March", "Mirror Match", "Mirror Mockery", "Mirrorpool", "Molten Echoes", "Mythos of Illuna", "Quasiduplicate", "Repudiate // Replicate", "Rionya, Fire Dancer", "Runo Stromkirk // Krothuss, Lord of the Deep", "Sublime Epiphany", "Supplant Form", "Tempt with Reflections", "Thousand-Faced Shadow", "Twinflame", "Zndrsplt's Judgment"]
board:
  - {card: Nimbus Swimmer, id: O, choices: {x: 3}, counters: {"+1/+1": 3}}
  - {card: Nimbus Swimmer, id: T, token: true, copy_of: O, created_by: X}
expect:
  objects: {T: {name: Nimbus Swimmer, mana_value: 2}}
only_understood: true
