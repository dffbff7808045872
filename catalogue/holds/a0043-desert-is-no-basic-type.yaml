title: Desert is a land type that other cards can look for, and not a basic land type with a mana ability
source: Official ruling on Cradle of the Accursed, 2017-04-18
note: Only five land types are basic (205.3i), and only those bring a mana ability (305.6).
for:
  X:
    cards: [Cradle of the Accursed, Desert, Desert of the Fervent, Desert of the Glorified, Desert of the Indomitable, Desert
        of the Mindful, Desert of the True, Dunes of the Dead, Endless Sands, Grasping Dunes, Hashep Oasis, Hostile Desert,
      Ifnir Deadlands, Ipnu Rivulet, Painted Bluffs, Ramunap Ruins, Scavenger Grounds, Shefet Dunes, Sunscorched Desert, Survivors'
        Encampment]
board:
- X
- Forest
- Matca Rioters
- Sidewinder Naga
- {card: X, id: Card, zone: hand}
expect:
  objects:
    X:
      subtypes: [Desert]
      abilities:
        as: {object: Card}
    Matca Rioters: {power: 1}
    Sidewinder Naga: {power: 4}
only_understood: true
