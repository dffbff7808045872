"""Noting what skipped words speak of, so that later pronouns and target numbers are right."""

from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.meaning.context import Context, Mention
from headjudge.magic.oracle.meaning.registry import read
from headjudge.magic.oracle.sentence import sentence_of
from headjudge.magic.oracle.words import Unread, Words

# After these verbs, the objects that a description fits are not the ones that it did fit.
_MOVING = frozenset({"return", "returns", "exile", "create", "creates", "reveal", "cast", "choose"})
_MAKING = frozenset({"create", "creates", "manifest", "cloak", "populate", "incubate", "copy"})


def _scan(context: Context, words: Words) -> list[Mention]:
    """Read the targets among some words, and return the objects that they mention."""
    sentence, at, aside = sentence_of(words), 0, False
    found: list[Mention] = []
    context.spoken.subject = None
    while at < len(words):
        if sentence.matches("aside", at) and at:
            aside = True
        elif at in sentence.breaks:
            aside = False
        for rule in (
            "target",
            "target_player",
            "noted_player",
            "noted_reference",
            "noted_kind",
        ):
            end, tree = sentence.longest("target_head" if rule == "target" else rule, at)
            if tree is not None:
                break
        if tree is None or (found and tree.label in ("it", "they")):  # one of those found
            at += 1
            continue
        known, focus = len(context.spoken.mentions), context.spoken.focus
        try:
            mention = read(context, tree)
        except Unread:
            mention = Mention(None)
        del context.spoken.mentions[known:]
        context.spoken.focus = focus
        if isinstance(mention, Mention):
            if rule == "target":
                mention.detail = words[end:]
            if rule == "noted_kind":
                mention = _described(context, words, at, mention)
                end = max(end, sentence.longest("untargeted", at)[0])
            if (not aside and sentence.lower[end] != "'s") or rule == "target":
                found.append(mention)
        at = end
    return found


def _described(context: Context, words: Words, at: int, kind: Mention) -> Mention:
    sentence = sentence_of(words)
    end, tree = sentence.longest("untargeted", at)
    whole = sentence.lower[end] in ("", ",", "and") and not _MOVING & set(sentence.lower[:at])
    of_a_target = context.targets and sentence.lower[end - 2 : end] == ("with", "it")
    if whole and not of_a_target and not kind.indefinite and "card" not in kind.nouns:
        targets = list(context.targets)
        try:
            described: Mention = read(context, tree)
        except Unread:
            context.targets = targets
        else:
            return described
    plural = kind.plural or sentence.lower[at] in ("each", "all")
    return Mention(None, kind.nouns, plural)


def note(context: Context, words: Words) -> None:
    """Note a clause that changes nothing. "It" will be what the clause acts on."""
    lower = [word.lower() for word in words]
    if "choose" in lower and (
        tree := sentence_of(words).longest("offered", lower.index("choose"))[1]
    ):
        context.spoken.offered = read(context, tree)
    found = _scan(context, words)
    if found and lower[0] == "choose" and lower[-3:] == ["on", "the", "battlefield"]:
        context.select(found[0])  # the text names it here, before any target that follows
    targets = [m for m in found if m.selector and m.selector.op == "target"]
    if _MAKING & set(lower) and not (lower[:1] == ["copy"] and "token" in lower):
        made = next((m for m in found if "token" in m.nouns), None)
        plural = made.plural if made else "copies" in lower
        nouns = {"token", "Creature"} if "create" in " ".join(lower) else {"Creature"}
        found.append(Mention(None, frozenset(nouns), plural or "each" in lower))
        targets = found[-1:]
    elif "onto" in lower or ("to", "the", "battlefield") in zip(
        lower, lower[1:], lower[2:], strict=False
    ):
        moved = [m for m in found if "card" in m.nouns or not m.described]
        targets = targets[:1] or moved[-1:] if "attached" not in lower else moved[:1]
    elif "attach" in lower:
        targets = found[-1:]
    elif {"fights", "deals"} & set(lower) and len(targets) > 1:
        targets = targets[:1]
    elif len(found) == 2 and found[1].described and lower[1:4] == ["~", "and", "all"]:
        found = [Mention(t.either(*map(context.select, found)), found[1].nouns, True, True)]
    context.spoken.mentions += found
    if found:
        context.spoken.focus = (targets or found)[-1]


def note_trigger(context: Context, words: Words) -> None:
    """Note a trigger condition. "It" will be the first object that it mentions."""
    found = [
        m if not m.described else Mention(None, m.nouns, m.plural) for m in _scan(context, words)
    ]
    if len(found) > 1 and found[0].selector in (t.SELF, t.ATTACHED):
        sentence = sentence_of(words)
        if sentence.lower[max(sentence.matches("noted_reference", 1), default=0)] in (
            "or",
            "and",
        ):
            found[:2] = [Mention(None, found[1].nouns, found[1].plural)]
    context.spoken.mentions += found
    permanents = [mention for mention in found if "spell" not in mention.nouns]
    context.spoken.focus = next(iter(permanents or found), context.spoken.focus)
