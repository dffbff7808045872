title: "Evolve counts the counters with which a creature enters"
source: "Official ruling on Adaptive Snapjaw, 2013-04-15"
note: "The counters are there as it enters (614.1c), when evolve compares the two (702.100a). The Spike is printed 0/0."
for:
  X:
    cards: ["Adaptive Snapjaw", "Battering Krasis", "Clinging Anemones", "Cloudfin Raptor", "Crocanura", "Elusive Krasis", "Experiment One", "Fathom Mage", "Gyre Sage", "Renegade Krasis", "Shambleshark", "Simic Fluxmage", "Simic Manipulator"]
board:
  - X
plays:
  - {cast: Spike Hatcher}
expect:
  objects:
    X: {counters: {"+1/+1": 1}}
only_understood: true
