title: Beast tokens from different cards have the same name
source: Official ruling on Sever the Bloodline, 2017-03-14
note: A token is named for its subtypes unless it is given a name (111.4).
for:
  X:
    cards: [Sever the Bloodline]
board: [Thragtusk, Grizzly Bears]
plays:
- cast: Murder
  targets: [Thragtusk]
- {cast: Beast Attack}
- cast: X
  targets: [Beast]
expect:
  objects:
    Beast: {zone: gone}
    Beast#2: {zone: gone}
    Grizzly Bears: {zone: battlefield}
only_understood: true
