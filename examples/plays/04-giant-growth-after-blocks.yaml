title: Giant Growth after blocks lets Grizzly Bears beat Hill Giant
board: [Grizzly Bears, {card: Hill Giant, controller: opponent}]
plays:
  - {attack: [Grizzly Bears]}
  - {block: {Hill Giant: Grizzly Bears}}
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - {combat_damage: true}
expect: {objects: {Grizzly Bears: {zone: battlefield, damage: 3}, Hill Giant: {zone: graveyard}}}
