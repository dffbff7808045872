title: A token copy of a Powerstone that was created tapped enters untapped
source: Official ruling on Arbalest Engineers, 2022-10-14
note: Being tapped is no part of what a Powerstone is (111.10h), and status is not copied (707.2).
for:
  X:
    cards: [Argothian Opportunist, Gix's Caress, Horned Stoneseeker, Junkyard Genius, Koilos Roc, Static Net, Stern Lesson,
      Stone Retrieval Unit]
board:
- {card: Forest, zone: library, count: 2}
plays:
- {cast: X}
- cast: Saheeli's Artistry
  option: [1]
  targets: [Powerstone]
expect:
  objects:
    Powerstone: {tapped: true}
    Powerstone#2:
      tapped: false
      subtypes: [Powerstone]
only_understood: true
