title: 'timestamp, layer 7b: Werewolf Pack Leader, Belt of Giant Strength'
note: In layer 7b, timestamps put Werewolf Pack Leader ability before Belt of Giant Strength, so 
  Werewolf Pack Leader is 10/10, not 5/3.
board:
  - Werewolf Pack Leader
  - {resolve: Werewolf Pack Leader, id: Werewolf Pack Leader ability}
  - {card: Belt of Giant Strength, attached_to: Werewolf Pack Leader}
expect:
  objects:
    Werewolf Pack Leader:
      name: Werewolf Pack Leader
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Werewolf]
      colors: [G]
      power: 10
      toughness: 10
      keywords: [trample]
      mana: []
      abilities_from: [Werewolf Pack Leader]
    Belt of Giant Strength:
      name: Belt of Giant Strength
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Equipment]
      colors: [G]
      power: null
      toughness: null
      keywords: [equip]
      mana: []
      abilities_from: [Belt of Giant Strength]
  depends: []
  order:
    '4': [Werewolf Pack Leader ability]
    '6': [Werewolf Pack Leader ability]
    7b: [Werewolf Pack Leader ability, Belt of Giant Strength]
  loops: []
  never_applied: []
  dies: []
