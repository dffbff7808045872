title: Arlinn stays a Werewolf creature after she transforms
source: Arlinn, the Pack's Hope, ruling of 2021-09-24
board:
  - {card: "Arlinn, the Moon's Fury", id: Arlinn, counters: {loyalty: 4}}
  - {resolve: Arlinn, option: "0"}
  - transform: Arlinn
expect:
  objects:
    Arlinn: {name: "Arlinn, the Pack's Hope", types: [Creature], subtypes: [Werewolf], power: 5, keywords: {has: [daybound, trample], lacks: [nightbound]}}
