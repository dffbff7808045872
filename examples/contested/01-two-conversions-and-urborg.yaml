title: Readings differ on Steam Vents under two Conversions and Urborg
board: [Steam Vents, Conversion, "Urborg, Tomb of Yawgmoth", Conversion]
expect: {objects: {Steam Vents: {subtypes: [Plains, Swamp]}}}
