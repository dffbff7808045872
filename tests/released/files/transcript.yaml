game: yugioh
cards:
  - name: Gale Writ
    kind: quick_play
    cost: {life: 1000}
    target: other spell_trap
    do: {banish: target}
state:
  you:
    hand: [Gale Writ]
  opponent:
    set: [Imperial Order]
plays:
  - {activate: Gale Writ, target: Imperial Order}
  - {pass: both}
