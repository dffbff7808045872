title: Preventing damage does not stop the life that Eviscerator costs
source: Official ruling on Eviscerator, 2004-10-04
note: Losing life is not being dealt damage (119.3).
for:
  X:
    cards: ["Eviscerator"]
board: [Plains]
plays: [{cast: Safe Passage}, {cast: X}]
expect: {life: {you: 15}}
only_understood: true
