title: A token copy takes nothing from the counters, Equipment and other effects on its original
source: Official ruling on Altered Ego, 2016-04-08
note: Only copiable values are copied (707.2).
for:
  X:
    cards: ["Blade of Selves", "Bramble Sovereign", "Clone Legion", "Fated Infatuation", "Flameshadow Conjuring", "Helm of the Host", "Hofri Ghostforge", "Inalla, Archmage Ritualist", "Littjara Mirrorlake", "Mirror March", "Mirror Match", "Mirror Mockery", "Mirrorpool", "Molten Echoes", "Sublime Epiphany", "Supplant Form", "Twinflame"]
  Y:
    cards: ["Dark Confidant", "Azami, Lady of Scrolls", "Arcane Proxy"]
board: [{card: Y, tapped: true, counters: {"+1/+1": 2}}, {card: Bonesplitter, attached_to: Y}, {resolve: Turn to Frog, targets: [Y]}, {card: Y, id: Token, token: true, copy_of: Y, created_by: X}]
expect: {objects: {Y: {power: 5}, Token: {name: Y, power: {as: printed}, colors: {as: printed}, subtypes: {has: [Wizard], lacks: [Frog]}}}}
only_understood: true
