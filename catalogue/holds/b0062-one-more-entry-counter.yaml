title: A creature of the right type enters with one counter more than it would, even from none
source: Official ruling on Bramblewood Paragon, 2008-04-01
note: The extra counter is part of how the creature enters (614.1c, 122.6).
for:
  X:
    cards: [Bramblewood Paragon, Oona's Blackguard, Sage of Fables]
board: [X, Maskwood Nexus]
plays:
- {cast: Grizzly Bears}
- {cast: Spike Feeder}
expect:
  objects:
    Grizzly Bears:
      zone: battlefield
      counters: {+1/+1: 1}
    Spike Feeder:
      counters: {+1/+1: 3}
only_understood: true
