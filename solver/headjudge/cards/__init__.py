"""Card data: the models, the shipped library and the user's imported cards.

>>> import headjudge.cards
>>> headjudge.cards.show("Humility").layers
['6', '7b']
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from headjudge.cards.catalog import CardDetails, CardSummary, search, show
    from headjudge.cards.catalog import list_cards as list
    from headjudge.cards.importing import ImportReport, import_, update

__all__ = [
    "CardDetails",
    "CardSummary",
    "ImportReport",
    "import_",
    "list",
    "search",
    "show",
    "update",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'headjudge.cards' has no attribute {name!r}")
        home = "importing" if name in ("ImportReport", "import_", "update") else "catalog"
        module = import_module(f"headjudge.cards.{home}")
        return getattr(module, "list_cards" if name == "list" else name)
