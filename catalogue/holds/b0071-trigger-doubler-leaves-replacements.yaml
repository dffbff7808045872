title: A doubler of enters triggers does not double the counters that a creature enters with
source: Official ruling on Naban, Dean of Iteration, 2018-04-27
note: It acts on triggered abilities only (603.2d), and the counter comes from a replacement effect (614.12).
for:
  X:
    cards: ["Naban, Dean of Iteration", "Panharmonicon", "Yarok, the Desecrated"]
board: [X, Sage of Fables, Soul Warden]
plays: [{cast: Prodigal Sorcerer}]
expect: {triggered: {Soul Warden: 2}, objects: {Prodigal Sorcerer: {counters: {"+1/+1": 1}}}}
only_understood: true
