title: Each card that has merged by mutate counts as a time that it mutated
source: Derived from rule 702.140d
board:
  - Huntmaster Liger
  - Grizzly Bears
  - {mutate: Vulpikeet, to: Huntmaster Liger, under: true}
  - {resolve: Huntmaster Liger}
  - {mutate: Gemrazer, to: Huntmaster Liger, under: true}
  - {resolve: Huntmaster Liger}
expect:
  objects: {Grizzly Bears: {power: 5}}
