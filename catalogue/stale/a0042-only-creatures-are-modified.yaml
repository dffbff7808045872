title: "A permanent with a counter is no longer modified once it stops being a creature"
source: "Official ruling on Akki Battle Squad, 2022-02-18"
note: "When this was ruled only a creature could be modified. Today any permanent can be (700.9), so Pearl-Ear draws a card."
for:
  X:
    cards: ["Akki Battle Squad", "Chishiro, the Shattered Blade", "Flame Discharge", "Goro-Goro, Disciple of Ryusei", "Guardians of Oboro", "Heir of the Ancient Fang", "Invigorating Hot Spring", "Jugan Defends the Temple // Remnant of the Rising Star", "Kami of Celebration", "Kami's Flare", "Kodama of the West Tree", "Lethal Exploit", "One with the Kami", "Orochi Merge-Keeper", "Silkguard", "Thundering Raiju", "Towashi Guide-Bot", "Unforgiving One", "Upriser Renegade", "Walking Skyscraper"]
board:
  - {card: X, zone: hand}
  - {card: "Pearl-Ear, Imperial Advisor", id: P}
  - {card: Grizzly Bears, counters: {"+1/+1": 1}}
  - {effect: Target creature becomes an enchantment until end of turn., id: E, targets: [Grizzly Bears]}
plays:
  - {cast: Indestructibility, targets: [Grizzly Bears]}
expect:
  objects: {Indestructibility: {attached_to: Grizzly Bears}}
  triggered: {P: 0}
only_understood: true
