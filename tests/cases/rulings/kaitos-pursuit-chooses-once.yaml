title: Menace stays with what was a Ninja then, and misses one that comes later
source: Kaito's Pursuit, ruling of 2022-02-18
board:
  - Ninja of the Deep Hours
  - {resolve: Kaito's Pursuit, targets: [opponent]}
  - {card: Ninja of the Deep Hours, id: latecomer}
  - {resolve: Imagecrafter, targets: [Ninja of the Deep Hours], choices: {creature_type: Bear}}
expect:
  objects:
    Ninja of the Deep Hours: {subtypes: [Bear], keywords: {has: [menace]}}
    latecomer: {keywords: {lacks: [menace]}}
