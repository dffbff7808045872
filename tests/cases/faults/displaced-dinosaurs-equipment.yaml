title: An Equipment that enters under Displaced Dinosaurs is a 7/7 creature and cannot stay attached
source: magefree/mage#12219
note: The engine was right (301.5c, 704.5p).
board:
  - Displaced Dinosaurs
  - Grizzly Bears
  - {card: Bonesplitter, attached_to: Grizzly Bears}
expect:
  objects:
    Bonesplitter: {types: [Artifact, Creature], subtypes: [Equipment, Dinosaur], power: 7, toughness: 7}
  unattached: [Bonesplitter]
