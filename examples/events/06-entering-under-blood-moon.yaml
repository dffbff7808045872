title: Under Blood Moon a nonbasic land enters untapped, with no counters and no payment
board:
  - Blood Moon
  - {card: Azorius Guildgate, entering: true}
  - {card: Steam Vents, entering: true}
  - {card: Dark Depths, entering: true}
  - {card: Diregraf Ghoul, entering: true}
expect:
  objects:
    Azorius Guildgate: {enters: [], subtypes: [Mountain], mana: [R]}
    Steam Vents: {enters: []}
    Dark Depths: {enters: [], supertypes: [Legendary, Snow]}
    Diregraf Ghoul: {enters: [tapped]}
