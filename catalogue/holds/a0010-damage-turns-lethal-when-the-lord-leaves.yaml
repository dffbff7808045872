title: "A creature that survived damage thanks to another permanent dies when that permanent leaves"
source: "Official ruling on Anowon, the Ruin Thief, 2020-09-25"
note: "Damage stays marked until cleanup (120.6, 514.2), and is compared with toughness at every check (704.5g). The second spell is legal only if the creature survived the first."
for:
  X:
    cards: ["Anowon, the Ruin Thief", "Arvad the Cursed", "Avacyn, Angel of Hope", "Benalish Marshal", "Chief of the Foundry", "Corsair Captain", "Darksteel Forge", "Death Baron", "Empyrean Eagle", "General's Enforcer", "Goblin Trashmaster", "Grand Architect", "Imperious Perfect", "Kargan Warleader", "Legion Lieutenant", "Lyra Dawnbringer", "Merfolk Mistbinder", "Might Sliver", "Naru Meha, Master Wizard", "Nightpack Ambusher", "Sedge Sliver", "Sinew Sliver", "Spirit of the Spires", "Sporecrown Thallid", "Supreme Phantom", "Tendershoot Dryad", "Thelonite Hermit", "Thirsting Bloodlord", "Trostani Discordant", "Valiant Knight"]
board:
  - X
  - {card: Mistform Ultimus, id: M}
  - {resolve: Jump, targets: [M]}
  - {resolve: Liquimetal Coating, targets: [M]}
  - {card: Swamp, count: 10}
plays:
  - {cast: Lightning Bolt, by: opponent, targets: [M]}
  - {cast: Leap, targets: [M]}
  - {do: Exile target permanent., targets: [X]}
expect:
  objects: {M: {zone: graveyard}}
only_understood: true
