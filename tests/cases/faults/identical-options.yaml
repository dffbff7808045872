title: Options that are alike need no option
source: derived from 613.1d, 613.1f and 613.4b
board: [Glint Hawk Idol, {resolve: Glint Hawk Idol}]
expect: {objects: {Glint Hawk Idol: {power: 2, keywords: [flying]}}}
