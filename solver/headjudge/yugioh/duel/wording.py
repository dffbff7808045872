"""A play in words."""

from headjudge.yugioh.duel.file_format import Play
from headjudge.yugioh.english.cards import PHASES


def in_words(play: Play) -> str:
    if play.goto:
        return f"pass until {PHASES.get(play.goto, 'the game state is open')}"
    if play.pass_:
        return "pass"
    verb = "activate" if play.activate else "Set" if play.set else "attack with"
    if play.summon:
        kind = "Special" if play.how in (None, "procedure") else str(play.how).capitalize()
        verb = f"{kind} Summon" if play.special else "Summon"
    notes = [
        f"effect {play.effect}" if play.effect else "",
        f"option {play.option}" if play.option else "",
        f"paying {', '.join(play.pay)}" if play.pay else "",
        f"choosing {', '.join(play.picks)}" if play.picks else "",
        "" if play.accept else "declining its optional part",
    ]
    told = f"{verb} {play.card}" + (f" ({'; '.join(filter(None, notes))})" if any(notes) else "")
    return told + (f", targeting {', '.join(play.targets)}" if play.targets else "")
