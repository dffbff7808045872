title: Readings differ on who controls Auras that steal each other
board:
  - {card: Confiscate, controller: opponent, attached_to: Steal Enchantment}
  - {card: In Bolas's Clutches, attached_to: Steal Enchantment}
  - {card: Steal Enchantment, attached_to: Confiscate}
expect: {objects: {Confiscate: {controller: you}}}
