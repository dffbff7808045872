title: What two Kaerveks shrink to nothing dies along with the second Kaervek
source: Kaervek, the Spiteful, ruling of 2020-06-23
keep: [first]
board:
  - {card: "Kaervek, the Spiteful", id: first}
  - {card: "Kaervek, the Spiteful", id: second}
  - {card: Grizzly Bears, controller: opponent}
expect:
  dies: [Grizzly Bears]
  settled:
    objects:
      first: {zone: battlefield, power: 3, toughness: 2}
      second: {zone: graveyard}
      Grizzly Bears: {zone: graveyard}
