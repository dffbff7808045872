title: "Snow is a supertype, so it adds nothing to a count of card types"
source: "Official ruling on Alpine Meadow, 2021-02-05"
note: "Snow is among the supertypes (205.4a) and not among the card types (205.2a)."
for:
  X:
    cards: ["Alpine Meadow", "Arctic Treeline", "Ascendant Spirit", "Avalanche Caller", "Berg Strider", "Blessing of Frost", "Blizzard Brawl", "Blood on the Snow", "Boreal Outrider", "Draugr Necromancer", "Faceless Haven", "Frost Augur", "Frost Bite", "Frostpeak Yeti", "Glacial Floodplain", "Glittering Frost", "Graven Lore", "Grim Draugr", "Hailstorm Valkyrie", "Highland Forest", "Ice Tunnel", "Icebind Pillar", "Icebreaker Kraken", "Icehide Troll", "Jorn, God of Winter // Kaldring, the Rimestaff", "Moritte of the Frost", "Narfi, Betrayer King", "Ohran Frostfang", "Pilfering Hawk", "Priest of the Haunted Edge", "Replicating Ring", "Rimewood Falls", "Sculptor of Winter", "Search for Glory", "Shimmerdrift Vale", "Snow-Covered Forest", "Snow-Covered Island", "Snow-Covered Mountain", "Snow-Covered Plains", "Snow-Covered Swamp", "Snowfield Sinkhole", "Spirit of the Aldergard", "Sulfurous Mire", "Svella, Ice Shaper", "Tundra Fumarole", "Volatile Fjord", "Woodland Chasm"]
board:
  - {card: X, zone: graveyard}
  - Tarmogoyf
expect:
  objects: {X: {supertypes: {has: [Snow]}}, Tarmogoyf: {power: 1}}
only_understood: true
