title: The player who is dealt the damage picks the order of Furnace of Rath and Torbran
note: By rule 616.1, Shock deals 6 damage or 8.
board: [Furnace of Rath, "Torbran, Thane of Red Fell"]
plays:
  - {cast: Shock, targets: [opponent]}
expect: {legal: true, objects: {Shock: {zone: graveyard}}}
