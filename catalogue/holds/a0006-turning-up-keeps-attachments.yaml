title: A permanent that is turned face up keeps its Auras, its Equipment and the effects on it
source: Official ruling on Abomination of Gudul, 2014-09-20
note: It is the same object with other copiable values (708.8).
for:
  X:
    cards: ["Abomination of Gudul", "Abzan Guide", "Ainok Tracker", "Arashin War Beast", "Ashcloud Phoenix", "Canyon Lurkers", "Cloudform", "Dragon's Eye Savants", "Efreet Weaponmaster", "Ethereal Ambush", "Fierce Invocation", "Formless Nurturing", "Ghastly Conscription", "Glacial Stalker", "Grim Haruspex", "Horde Ambusher", "Icefeather Aven", "Jeering Instigator", "Jeskai Infiltrator", "Kheru Spellsnatcher", "Kin-Tree Warden", "Krumar Bond-Kin", "Lightform", "Master of Pearls", "Mastery of the Unseen", "Mistfire Weaver", "Monastery Flock", "Mystic of the Hidden Way", "Pine Walker", "Ponyback Brigade", "Primordial Mist", "Qarsi High Priest", "Rageform", "Rattleclaw Mystic", "Reality Shift", "Ruthless Ripper", "Sage-Eye Harrier", "Sagu Archer", "Sagu Mauler", "Sidisi's Pet", "Snowhorn Rider", "Soul Summons", "Sultai Emissary", "Temur Charger", "Temur War Shaman", "Thousand Winds", "War Behemoth", "Watcher of the Roost", "Whisperwood Elemental", "Wildcall", "Witness of the Ages", "Woolly Loxodon"]
    keywords: ["morph"]
board: [{card: X, face_down: true}, {card: Bonesplitter, attached_to: X}, {card: Holy Strength, attached_to: X}, {resolve: Giant Growth, targets: [X]}, {turn_face_up: X}]
expect: {objects: {X: {name: X, base_power: {as: printed}, power: {as: printed, plus: 6}}, Bonesplitter: {attached_to: X}, Holy Strength: {attached_to: X}}, unattached: []}
only_understood: true
