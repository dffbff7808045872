title: Concerted Effort shares each kind of protection and landwalk that it found
source: derived from CR 702.1c and 608.2h
board:
  - White Knight
  - Bog Wraith
  - resolve: Concerted Effort
  - leaves: White Knight
expect:
  objects:
    Bog Wraith: {keywords: [first strike, protection from black, swampwalk]}
