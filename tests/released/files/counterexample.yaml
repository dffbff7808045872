board:
  - Grizzly Bears
  - Serra Angel
  - Hill Giant
  - resolve: Cytoshape
    id: shape
    targets: [Serra Angel, Grizzly Bears]
  - card: Clone
    copy_of: Grizzly Bears
    fixed:
      objects: [Clone]
      copied:
        name: Grizzly Bears
        mana_cost: '{1}{G}'
        mana_value: 2
        colors: [G]
        types: [Creature]
        subtypes: [Bear]
        power: 2
        toughness: 2
      happened: true
      ended_for: []
