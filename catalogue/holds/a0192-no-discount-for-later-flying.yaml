title: A creature spell gets no discount for flying that it has only on the battlefield
source: Official ruling on Warden of Evos Isle, 2020-11-10
note: The cost is worked out from the spell on the stack (601.2f).
for:
  X:
    cards: ["Warden of Evos Isle", "Watcher of the Spheres"]
board: [X, Levitation, Woodland Changeling]
plays: [{cast: Grizzly Bears}, {cast: Griffin Rider}, {cast: Wind Drake}]
expect: {costs: {Grizzly Bears: "{1}{G}", Griffin Rider: "{1}{W}", Wind Drake: "{1}{U}"}, objects: {Grizzly Bears: {keywords: [flying]}}}
only_understood: true
