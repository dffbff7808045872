title: After a sentence that only restricts the enchanted creature, "it" is that creature
source: Derived from rule 613.1f
board: [Serra Angel, {card: Heliod's Punishment, attached_to: Serra Angel, counters: {task: 4}}]
expect:
  objects:
    Serra Angel: {keywords: []}
    Heliod's Punishment: {keywords: [enchant]}
  dies: []
