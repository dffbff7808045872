title: A Gate adds nothing to a count of basic land types
source: Official ruling on Azorius Guildgate, 2013-04-15
note: Gate is a land type but not one of the five basic ones (205.3i, 305.6).
for:
  X:
    cards: [Azorius Guildgate, Boros Guildgate, Dimir Guildgate, Golgari Guildgate, Gruul Guildgate, Izzet Guildgate, Orzhov
        Guildgate, Rakdos Guildgate, Selesnya Guildgate, Simic Guildgate]
board: [X, Forest, Matca Rioters]
expect:
  objects:
    X:
      subtypes: [Gate]
    Matca Rioters: {power: 1, toughness: 1}
only_understood: true
