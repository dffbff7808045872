title: Altered Ego stays the face that was up when the original turns over
source: Altered Ego, ruling of 2016-04-08
board:
  - Delver of Secrets
  - transform: Delver of Secrets
  - {card: Altered Ego, copy_of: Delver of Secrets, counters: {"+1/+1": 2}}
  - transform: Delver of Secrets
expect:
  objects:
    Altered Ego: {name: Insectile Aberration, power: 5, toughness: 4, mana_value: 0, keywords: [flying]}
    Delver of Secrets: {power: 1, keywords: []}
