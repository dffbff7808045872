title: "A token copy of a token is as the first token was made"
source: "Official ruling on Cackling Counterpart, 2017-03-14"
note: "A token has the copiable values that its maker gave it (111.3, 707.2)."
for:
  X:
    cards: ["Cackling Counterpart", "Clone Legion", "Fated Infatuation", "Felhide Spiritbinder", "Flamerush Rider", "Hate Mirage", "Kindred Charge", "Mirror Match", "Mirror Mockery", "Quasiduplicate", "Repudiate // Replicate", "Runo Stromkirk // Krothuss, Lord of the Deep", "Saheeli Rai", "Stolen Identity", "Sublime Epiphany", "Supplant Form", "Tempt with Reflections", "Thousand-Faced Shadow", "Twinflame", "Zndrsplt's Judgment"]
board:
  - {card: 2/2 white Knight creature token with vigilance, id: O, counters: {"+1/+1": 1}}
  - {resolve: Turn to Frog, targets: [O]}
  - {card: 1/1 green Saproling, id: T, token: true, copy_of: O, created_by: X}
expect:
  objects: {O: {colors: [U]}, T: {name: {as: {copiable: O}}, colors: [W], subtypes: {has: [Knight], lacks: [Frog]}, power: 2, toughness: 2, keywords: {has: [vigilance]}}}
only_understood: true
