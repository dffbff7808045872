title: "A creature that arrives after the spell resolved neither loses nor gains flying"
source: "Official ruling on Invert the Skies, 2008-08-01"
note: "The affected set is fixed as the effect begins (611.2c)."
for:
  X:
    cards: ["Invert the Skies"]
facts: {g_spent_to_cast_spell: true, u_spent_to_cast_this_spell: true}
board:
  - {card: Serra Angel, id: Early, controller: opponent}
  - Hill Giant
  - {resolve: X}
  - {card: Serra Angel, id: Late, controller: opponent}
  - Grizzly Bears
expect:
  objects:
    Early: {keywords: [vigilance]}
    Hill Giant: {keywords: [flying]}
    Late: {keywords: [flying, vigilance]}
    Grizzly Bears: {keywords: []}
only_understood: true
