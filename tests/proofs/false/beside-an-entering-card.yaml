# This claim is false on some board in scope.
board: [Island, {card: Blood Moon, entering: true}]
pool: ["Urborg, Tomb of Yawgmoth"]
at_most: 1
expect: {objects: {Island: {subtypes: [Island]}}}
