title: With two effects that make creatures enter as copies, the one applied last decides
source: Official ruling on Infinite Reflection, 2012-05-01
note: The controller orders them (616.1), and each overwrites the one before (707.2).
for:
  X:
    cards: ["Infinite Reflection"]
board: [Serra Angel, Hill Giant, {card: X, id: A, attached_to: Serra Angel}, {card: X, id: B, attached_to: Hill Giant}]
plays: [{cast: Grizzly Bears, order: [A, B]}, {cast: Memnite, order: [B, A]}]
expect: {objects: {Grizzly Bears: {name: Hill Giant}, Memnite: {name: Serra Angel}}}
only_understood: true
