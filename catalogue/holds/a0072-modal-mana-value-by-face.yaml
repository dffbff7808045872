title: "A modal double-faced land face has mana value 0 on the battlefield"
source: "Official ruling on Agadeem's Awakening // Agadeem, the Undercrypt, 2020-09-25"
note: "Only the face that is up counts on the battlefield (712.8f)."
for:
  X:
    cards: ["Agadeem, the Undercrypt", "Akoum Teeth", "Bala Ged Sanctuary", "Tidechannel Pathway", "Beyeen Coast", "Blackbloom Bog", "Searstep Pathway", "Boulderloft Pathway", "Grimclimb Pathway", "Murkwater Pathway"]
board:
  - {card: X, id: Land}
expect:
  objects:
    Land: {types: [Land], mana_value: 0}
only_understood: true
