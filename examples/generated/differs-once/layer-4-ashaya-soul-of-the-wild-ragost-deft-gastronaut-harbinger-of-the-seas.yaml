title: 'differs:once, layer 4: Ashaya, Soul of the Wild, Ragost, Deft Gastronaut, Harbinger of the Seas'
note: In layer 4, Harbinger of the Seas applies where the reading "once" takes Ragost, Deft 
  Gastronaut, so Ark of Blight lacks the subtype Food.
board: [Ark of Blight, 'Ashaya, Soul of the Wild', 'Ragost, Deft Gastronaut', Harbinger of the Seas]
expect:
  objects:
    Ark of Blight:
      name: Ark of Blight
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: []
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Ark of Blight]
    Ashaya, Soul of the Wild:
      name: Ashaya, Soul of the Wild
      controller: you
      supertypes: [Legendary]
      types: [Land, Creature]
      subtypes: [Elemental, Island]
      colors: [G]
      power: 0
      toughness: 0
      keywords: []
      mana: [U]
      abilities_from: []
    Ragost, Deft Gastronaut:
      name: Ragost, Deft Gastronaut
      controller: you
      supertypes: [Legendary]
      types: [Land, Creature]
      subtypes: [Lobster, Citizen, Island]
      colors: [W, R]
      power: 2
      toughness: 2
      keywords: []
      mana: [U]
      abilities_from: []
    Harbinger of the Seas:
      name: Harbinger of the Seas
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Merfolk, Wizard, Island]
      colors: [U]
      power: 2
      toughness: 2
      keywords: []
      mana: [U]
      abilities_from: []
  depends:
    - {effect: Harbinger of the Seas, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, 
        layer: '4'}
    - {effect: 'Ragost, Deft Gastronaut', depends_on: Harbinger of the Seas, because: existence, 
        layer: '4'}
  order:
    '4': ['Ashaya, Soul of the Wild', Harbinger of the Seas]
  loops: []
  never_applied: ['Ashaya, Soul of the Wild', 'Ragost, Deft Gastronaut']
  dies: ['Ashaya, Soul of the Wild']
