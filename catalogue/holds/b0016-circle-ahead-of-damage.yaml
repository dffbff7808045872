title: A Circle or Rune can be activated before any damage is coming, and stops the next damage from that source
source: 'Official ruling on Circle of Protection: Black, 2004-10-04'
note: The shield waits for the next time that the chosen source would deal damage this turn (615.8).
for:
  X:
    cards: ['Circle of Protection: Black', 'Circle of Protection: Blue', 'Circle of Protection: Green', 'Circle of Protection:
        Red', 'Circle of Protection: White', 'Rune of Protection: Artifacts', 'Rune of Protection: Black', 'Rune of Protection:
        Blue', 'Rune of Protection: Green', 'Rune of Protection: Red', 'Rune of Protection: White']
active: opponent
board:
- X
- {card: Transguild Courier, controller: opponent}
- {card: Memnite, controller: opponent}
plays:
- activate: X
  option: 1
  decisions:
    you:
      picks: [Transguild Courier]
- attack: [Transguild Courier, Memnite]
- {combat_damage: true}
expect:
  life: {you: 19}
only_understood: true
