from headjudge.magic.library import lookup
from headjudge.magic.library.classes import static_classes


def test_cards_with_one_effect_share_a_class_and_the_simplest_is_first():
    names = ["Magus of the Moon", "Harbinger of the Seas", "Blood Moon", "Humility", "Forest"]
    classes = static_classes(map(lookup.find, names))
    assert {tuple(card.name for card in each.cards): each.layers for each in classes} == {
        ("Blood Moon", "Magus of the Moon"): ("4",),
        ("Harbinger of the Seas",): ("4",),
        ("Humility",): ("6", "7b"),
    }
