title: 'bystander, layer 7c: Carrion Grub'
note: In layer 7c, Icehide Golem has no effect, yet because it is there Carrion Grub is 2/5, not 
  0/5.
board:
  - {card: Icehide Golem, zone: graveyard}
  - Carrion Grub
expect:
  objects:
    Icehide Golem:
      name: Icehide Golem
      controller: you
      supertypes: [Snow]
      types: [Artifact, Creature]
      subtypes: [Golem]
      colors: []
      power: 2
      toughness: 2
      keywords: []
      mana: []
      abilities: []
    Carrion Grub:
      name: Carrion Grub
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Insect]
      colors: [B]
      power: 2
      toughness: 5
      keywords: []
      mana: []
      abilities_from: [Carrion Grub]
  depends: []
  order:
    7c: [Carrion Grub]
  loops: []
  never_applied: []
  dies: []
