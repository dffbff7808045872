"""A Yu-Gi-Oh! transcript: the field, the chains, what happened, and the legal moves."""

from headjudge.core.files import Document
from headjudge.web.views.objects import View
from headjudge.yugioh.duel.account import what_became_of
from headjudge.yugioh.duel.stepper import Engine
from headjudge.yugioh.duel.table import Duel
from headjudge.yugioh.duel.transcript import Transcript
from headjudge.yugioh.duel.wording import in_words
from headjudge.yugioh.english.cards import PHASES
from headjudge.yugioh.library.showing import kind_of
from headjudge.yugioh.reports.terminal import WINDOWS


def view(document: Document) -> View:
    duel = Duel(document)
    result = Transcript(Engine(duel)).result()
    holders = {piece.id: duel.players[piece.holder - 1] for piece in duel.pieces}
    kinds = {piece.id: kind_of(piece.card) for piece in duel.pieces}
    holders |= result.controller
    illegal = result.illegal
    return {
        "active": result.active,
        "phase": PHASES[result.phase],
        "window": WINDOWS[result.window],
        "priority": result.priority,
        "waiting": result.waiting,
        "players": [
            {
                "name": player,
                "life": life,
                "cards": [
                    {"id": card, "zone": zone, "kind": kinds.get(card, "token")}
                    for card, zone in result.where.items()
                    if holders.get(card) == player
                ],
                "moves": [
                    {"text": in_words(play), "play": play.model_dump()}
                    for play in result.next_plays[player]
                ],
            }
            for player, life in result.life.items()
        ],
        "chains": [
            [link.model_dump() | {"told": what_became_of(link)} for link in chain.links]
            for chain in result.chains
        ],
        "log": [
            {"player": made.player or "both", "text": in_words(made.made), "events": made.events}
            for made in result.log
        ],
        "illegal": illegal
        and {"play": illegal.play, "text": in_words(illegal.attempted), "why": illegal.message},
        "ignored": [f"{each.card}: {each.text}" for each in result.ignored],
    }
