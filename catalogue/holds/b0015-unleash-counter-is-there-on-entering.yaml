title: "A creature with unleash enters with its counter, and nothing triggers for it"
source: "Official ruling on Bloodfray Giant, 2013-04-15"
note: "Unleash is a static ability (702.98a) that changes how the creature enters (614.1c)."
for:
  X:
    cards: ["Bloodfray Giant", "Carnival Hellsteed", "Chaos Imps", "Dead Reveler", "Exava, Rakdos Blood Witch", "Gore-House Chainwalker", "Grim Roustabout", "Hellhole Flailer", "Rakdos Cackler", "Rakdos Drake", "Spawn of Rix Maadi", "Splatter Thug", "Thrill-Kill Assassin"]
board:
  - Torpor Orb
plays:
  - {cast: X, decisions: {X: {accept: true}}}
expect:
  objects: {X: {counters: {"+1/+1": 1}, power: {as: printed, plus: 1}}}
  triggered: {X: 0}
only_understood: true
