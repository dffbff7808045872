title: Under Rest in Peace, Doomed Traveler does not die, so it leaves no Spirit
board: [Rest in Peace, Doomed Traveler]
plays:
  - {cast: Shock, targets: [Doomed Traveler]}
expect: {objects: {Doomed Traveler: {zone: exile}}, triggered: {Doomed Traveler: 0}}
