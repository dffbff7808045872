title: Equipment that Skilled Animator animates falls off
source: Skilled Animator, ruling of 2020-11-10
board:
  - Grizzly Bears
  - {card: Bonesplitter, attached_to: Grizzly Bears}
  - Skilled Animator
  - {resolve: Skilled Animator, targets: [Bonesplitter]}
expect:
  unattached: [Bonesplitter]
  settled:
    objects:
      Grizzly Bears: {power: 2}
      Bonesplitter: {power: 5, attached_to: null}
