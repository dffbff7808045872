title: "A creature that grew from its companions dies of old damage when they leave"
source: "Official ruling on Shanna, Sisay's Legacy, 2018-04-27"
note: "Damage stays marked until cleanup (120.6, 514.2), and is compared with toughness at every check (704.5g). The second spell is legal only if the creature survived the first."
for:
  X:
    cards: ["Shanna, Sisay's Legacy", "Timberpack Wolf", "Tuvasa the Sunlit"]
board:
  - X
  - {card: Timberpack Wolf, id: W}
  - {card: Fervor, count: 2}
  - {card: Timberpack Wolf, id: V}
plays:
  - {cast: Shock, by: opponent, targets: [X]}
  - {cast: Leap, targets: [X]}
  - {do: Exile all enchantments.}
  - {cast: Unsummon, targets: [W]}
  - {cast: Unsummon, targets: [V]}
expect:
  objects: {X: {zone: graveyard}}
only_understood: true
