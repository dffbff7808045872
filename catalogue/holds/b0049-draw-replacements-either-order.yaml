title: The drawing player orders a draw doubler and Notion Thief
source: Official ruling on Alhammarret's Archive, 2015-06-22
note: 'The affected player chooses (616.1): doubling first gives the Thief two cards, and the Thief first gives it one. One
  draw goes each way.'
for:
  X:
    cards: [Alhammarret's Archive, Teferi's Ageless Insight, Thought Reflection]
board:
- X
- {card: Notion Thief, controller: opponent}
plays:
- do: Draw a card.
  order: [X, Notion Thief]
- do: Draw a card.
  order: [Notion Thief, X]
expect:
  drawn: {you: 0, opponent: 3}
only_understood: true
