"""Showing, searching and importing cards.

>>> import headjudge.cards
>>> headjudge.cards.show("Humility").layers
['6', '7b']
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from headjudge.catalog import CardDetails, CardSummary, search, show
    from headjudge.catalog import list_cards as list
    from headjudge.magic.library.importing import ImportReport, import_, update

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
        imports = name in ("ImportReport", "import_", "update")
        module = import_module(f"headjudge.{'magic.library.importing' if imports else 'catalog'}")
        return getattr(module, "list_cards" if name == "list" else name)
