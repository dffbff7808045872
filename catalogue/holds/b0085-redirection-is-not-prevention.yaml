title: Damage that cannot be prevented can still be doubled and redirected
source: Official ruling on Leyline of Punishment, 2010-08-15
note: Only prevention effects are stopped (615.12); redirection is a replacement effect (614.9).
for:
  X:
    cards: [Leyline of Punishment, Unstable Footing]
board:
- Colossus of Sardia
- {card: Pariah, attached_to: Colossus of Sardia}
- Furnace of Rath
plays:
- {cast: X}
- cast: Lightning Bolt
  targets: [you]
expect:
  life: {you: 20}
  objects:
    Colossus of Sardia: {damage: 6}
only_understood: true
