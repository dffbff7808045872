title: Pir adds one to the counters of any kind that a permanent enters with
source: Official ruling on Pir, Imaginative Rascal, 2018-06-08
note: Entering with counters is having them put on it (122.6).
for:
  X:
    cards: ["Pir, Imaginative Rascal"]
board: [X]
plays: [{cast: Spike Feeder}, {cast: Jace Beleren}, {play: Vivid Creek}, {cast: Grizzly Bears}]
expect: {objects: {Spike Feeder: {counters: {"+1/+1": 3}}, Jace Beleren: {counters: {loyalty: 4}}, Vivid Creek: {counters: {charge: 3}}, Grizzly Bears: {counters: {}}}}
only_understood: true
