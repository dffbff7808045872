title: A changeling that loses all abilities is still every creature type
source: Official ruling on Bloodline Pretender, 2021-02-05
note: Changeling (702.73a) applies in layer 4, before abilities are lost in layer 6 (613.1d, 613.1f).
for:
  X:
    cards: [Bloodline Pretender, Guardian Gladewalker, Littjara Glade-Warden, Littjara Kinseekers, Masked Vandal, Maskwood
        Nexus, Mistwalker, Moritte of the Frost, 'Orvar, the All-Form', Realmwalker, The Bears of Littjara]
    keywords: [changeling]
timestamps: any
board: [X, Humility]
expect:
  objects:
    X:
      abilities: []
      subtypes:
        has: [Goat, Coward, Sliver, Elf]
only_understood: true
