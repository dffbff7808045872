title: Chained to the Rocks dies if its land is stolen, or is no longer a Mountain
source: Chained to the Rocks, ruling of 2013-09-15
board:
  - {card: Mountain, count: 3}
  - {card: Chained to the Rocks, id: on the flooded, attached_to: Mountain}
  - {card: Chained to the Rocks, id: on the stolen, attached_to: "Mountain#2"}
  - {card: Chained to the Rocks, id: on the third, attached_to: "Mountain#3"}
  - {card: Spreading Seas, attached_to: Mountain, controller: opponent}
  - {card: Annex, attached_to: "Mountain#2", controller: opponent}
expect:
  dies: [on the flooded, on the stolen]
