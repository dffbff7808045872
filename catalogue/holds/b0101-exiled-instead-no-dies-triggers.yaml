title: An opponent's destroyed creature is exiled, and nothing triggers on its dying
source: Official ruling on Dauthi Voidwalker, 2021-06-18
note: The replaced event never happens (614.6), so it did not die (700.4).
for:
  X:
    cards: [Dauthi Voidwalker, Leyline of the Void]
board:
- X
- Blood Artist
- {card: Doomed Traveler, controller: opponent}
plays:
- cast: Murder
  targets: [Doomed Traveler]
expect:
  objects:
    Doomed Traveler: {zone: exile}
  triggered: {Blood Artist: 0, Doomed Traveler: 0}
only_understood: true
