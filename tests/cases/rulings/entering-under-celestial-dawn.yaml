title: Under Celestial Dawn your lands enter untapped and with no choice made
source: Celestial Dawn, ruling of 2017-09-29
board:
  - Celestial Dawn
  - {card: Cavern of Souls, entering: true}
  - {card: Azorius Guildgate, entering: true}
  - {card: Dimir Guildgate, entering: true, controller: opponent}
expect:
  objects:
    Cavern of Souls: {enters: [], mana: [W]}
    Azorius Guildgate: {enters: []}
    Dimir Guildgate: {enters: [tapped]}
