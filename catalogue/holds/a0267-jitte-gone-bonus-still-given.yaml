title: The creature that the Jitte last equipped gets +2/+2 though the Jitte is destroyed in response
source: Official ruling on Umezawa's Jitte, 2005-02-01
note: The ability uses the last known information of its source (113.7a, 608.2h).
for:
  X:
    cards: [Umezawa's Jitte]
board:
- Grizzly Bears
- card: X
  attached_to: Grizzly Bears
  counters: {charge: 1}
plays:
- activate: X
  option: 1
  decisions:
    X: {option: 1}
  responses:
  - cast: Shatter
    by: opponent
    targets: [X]
expect:
  objects:
    X: {zone: graveyard}
    Grizzly Bears: {power: 4, toughness: 4}
only_understood: true
