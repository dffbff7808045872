"""A card's text, sentence by sentence."""

import re
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from typing import Any

from headjudge.core.grammar.matcher import Chart, Words
from headjudge.yugioh.cards.model import Action, Card, Effect, Gap, Limit, Rule
from headjudge.yugioh.cards.trees import Tree, all_of, head, leaves, subtrees
from headjudge.yugioh.cards.vocabulary import EXTRA_DECK_TYPES
from headjudge.yugioh.text import older, parsing, standing
from headjudge.yugioh.text.effects import Draft, is_activated
from headjudge.yugioh.text.gaps import Unread, plain, trigger_topics, unread_rule
from headjudge.yugioh.text.phrases import pick
from headjudge.yugioh.text.riders import Riders
from headjudge.yugioh.text.scene import Scene
from headjudge.yugioh.text.words import excerpt, hide_names, sentences, split

MAX_WORDS = 150  # of one sentence

# A sentence that goes on with the effect before it.
_GOES_ON = re.compile(
    r"(?!(if|while) (this card|the equipped monster) (battle|attack|is attacked))"
    r"((it|its|their|that|then|if you do|otherwise|also|after that|this token|this change|"
    r"these change|for the rest|until the|this turn|if (it|that|its)|\( if|\( this|\( you|"
    r"you can also|(banish|destroy|return|send|shuffle) (it|them))\b|"
    r".*\b(this effect|this way|that (?!used |have |was |is )(\S+ ){0,3}"
    r"(monster|card|target|player|battle)|"
    r"the rest of this turn|end of this turn|the (targeted|summoned|revealed|discarded))\b)"
)
# Without a colon or semicolon, these may hide an activated effect in an older wording.
_OLD_EFFECT = re.compile(
    r"(flip|when|once per|during|at the|after|each time|by |activate|select|tribute|discard|pay)"
    r"|send|(if .*, )?you can "
    r"(?!only|special summon this|normal summon|tribute summon|also|use|treat)"
    r"|if .*\b(is|was) (\w+ )?(summoned|destroyed|sent|flipped|banished|removed|discarded)"
    r"|if this card (attack|battle|destroy|inflict)\b(?!.*(piercing|cannot))"
)
_OLD_ACTIVATION = re.compile(
    r"activat|select|\bwhen\b|^(if|during|pay|tribute|discard|by|send|remove|banish)|targ|"
    r"^reveal [^,]* hand$"
)
_LIMITS_USE = re.compile(
    r"\b(only|cannot|must) (\S+ ){0,12}(use|used|activate|activated)\b.* (this|the) (\w+ )?"
    r"(effect|card)|to activate (and to resolve )?this|this effect can|"
    r"^you can only (use|activate)|this card 's activation|activate this (card|effect)"
)
_GRANTS = re.compile(r".*\b(gain|get|have|with) (this|these|the following) (\w+ )?effect")
_TO_ITSELF = re.compile(
    r"^gain|(this card|, it|^it|(have it|this card) (become|be) .*) (\w+ )?(gain|get|with) "
)
# A Trap that becomes a monster does so as it is activated.
_BECOMES_A_MONSTER = re.compile(r"(.* [:;] )?special summon this card (in \S+ position )?as a ")


def read_card(card: Card, text: str, pendulum_text: str = "") -> Card:
    """Return the card, which has only its printed facts, with what its text says."""
    reader = _Reader(card, set(hide_names(text + pendulum_text)[0]) & {":", ";"})
    if pendulum_text.strip():
        reader.read(pendulum_text, in_pendulum_zone=True)
    text = "" if card.is_monster and "normal" in card.types else text.strip()  # flavour text
    reader.read(own := _without_materials(card, text))
    mentions = tuple(name for name in _names_in(f"{pendulum_text} {text}") if name != card.name)
    return replace(reader.finish(), mentions=mentions, lists=_names_in(text.removesuffix(own)))


def _names_in(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name[1:-1].removesuffix("(s)") for name in hide_names(text)[1]))


def _series_in(selector: Tree) -> tuple[str, ...]:
    return tuple(str(word[1]) for word in leaves(selector) if isinstance(word, tuple))


def _without_materials(card: Card, text: str) -> str:
    first, _, rest = text.strip().partition("\n")
    is_recipe = re.match(r'[\d"]', first) and not re.search(
        r"[.:;]", re.sub(r'".*"|\(.*\)|[A-Z]\.', "", first)
    )
    return rest if is_recipe and set(EXTRA_DECK_TYPES) & set(card.types) else text


class _Reader:
    def __init__(self, card: Card, punctuation: set[str]) -> None:
        self._card, self._modern, self._has_semicolon = card, bool(punctuation), ";" in punctuation
        self._stays = card.is_monster or bool(
            {"continuous", "field_card", "equip"} & set(card.types)
        )
        self._drafts: list[Draft] = []
        self._riders = Riders(self._drafts)
        self._activation: Draft | None = None
        self._open: Draft | None = None  # the effect that the next sentence may go on with
        self._rules: list[Rule] = []
        self._gaps: list[Gap] = []
        self._granted: Any = None  # the conditions of the bullets that follow
        self._pendulum = False
        self._last_deed: Words = ()
        self._placing_costs: tuple[Action, ...] = ()
        self._host: Tree = "monster"
        self._ritual: Tree | None = None

    def read(self, text: str, *, in_pendulum_zone: bool = False) -> None:
        self._pendulum, self._open = in_pendulum_zone, None
        first = len(self._drafts)
        self._riders = Riders(self._drafts, first, self._riders.for_the_card)
        said = [(in_bullet, split(each)) for in_bullet, each in sentences(text)]
        deeds = [words for _, words in said if not plain(words).startswith("you can only")]
        self._last_deed = deeds[-1] if deeds else ()
        for at, (in_bullet, words) in enumerate(said, 1):
            self._riders.bullets_follow = at < len(said) and said[at][0]
            if len(words) > MAX_WORDS:
                self._gaps.append(Gap("timing", excerpt(words), trigger_topics(()), ("anywhere",)))
            elif words[0] == "●":
                self._bullet(words[1:])
            else:
                self._granted = self._granted if in_bullet else None
                self._sentence(words, in_bullet)
        self._riders.finish()

    def _bullet(self, words: Words) -> None:
        if words and not (self._open and self._granted is None and self._open.add_bullet(words)):
            self._open = None
            if self._granted == "to_another":
                return
            self._sentence(words, in_bullet=True)
            if self._open:
                self._open.flags.add("a_bullet")

    def _sentence(self, words: Words, in_bullet: bool) -> None:
        words = older.with_punctuation(words)
        text = plain(words)
        if any(rule.kind == "procedure" for rule in self._rules):
            words = older.by_its_procedure(words)
        chart = parsing.chart_of(words)
        is_effect = is_activated(words) or self._is_a_trap_monsters(text)
        is_grant = _GRANTS.match(text) and not text.endswith(("turn", ")")) and ";" not in text
        may_be_older = not (self._modern or self._pendulum or self._granted)
        if self._granted == "to_another":
            return
        if is_grant and (not is_effect or text.endswith(":")):
            self._grant(chart, text)
        elif is_effect:
            self._effect(words)
        elif self._stands_alone(chart, text) or (may_be_older and self._older(words)):
            return
        elif self._goes_on(text):
            self._go_on(words, text, in_bullet)
        else:
            self._unread(words, chart, text)

    def _is_a_trap_monsters(self, text: str) -> bool:
        is_first = "trap" in self._card.types and not self._drafts
        return is_first and self._stays and bool(_BECOMES_A_MONSTER.match(text))

    def _stands_alone(self, chart: Chart, text: str) -> bool:
        """Read a sentence that is no part of a resolution, or return false."""
        takers = {"rider": self._rider, "trait": self._trait}
        if not self._goes_on(text) or text.startswith("when"):
            takers["static"] = self._static
        for rule, take in takers.items():
            if (tree := parsing.whole(chart, rule)) is not None:
                with suppress(Unread):
                    take(tree, text)
                    return True
        return False

    def _older(self, words: Words) -> bool:
        """Read a sentence in the wording from before the colon, if all of it can be read so."""
        is_activation = not self._stays and not self._equips()
        if (condition := older.condition_of(words)) and not self._card.is_monster:
            candidates = [] if self._activation or self._stays else [(*condition, ":")]
        elif not is_activation:
            candidates = list(older.as_effects(words))
        elif self._activation and self._activation.resolution.actions:
            return False
        else:
            candidates = [each for each in older.as_orders(words) if ";" in each]
        for candidate in candidates:
            draft = deepcopy(
                self._activation if is_activation and self._activation else Draft(self._types())
            )
            draft.flags |= {"older"}
            draft.read(candidate)
            if not (draft.opening.gaps or draft.resolution.unread) and (
                is_activation or _is_an_effect(draft)
            ):
                if is_activation and self._activation:
                    self._drafts.remove(self._activation)
                self._drafts.append(draft)
                self._open = draft
                self._activation = draft if is_activation else self._activation
                return True
        return False

    def _types(self) -> tuple[str, ...]:
        return ("spell",) if self._pendulum else self._card.types

    def _goes_on(self, text: str) -> bool:
        if self._stays or self._equips() or re.search(r"this card (\S+ ){0,3}gy", text):
            return bool(self._open and _GOES_ON.match(text))
        return bool(self._open or not self._activation)

    def _equips(self) -> bool:
        actions = self._activation.resolution.actions if self._activation else ()
        return "equip" in self._card.types or any(
            a.verb == "equip" and a.cards == "self" for a in actions
        )

    def _go_on(self, words: Words, text: str, in_bullet: bool) -> None:
        if self._open is None:
            self._open = self._activation = self._new_draft()
        draft = self._open.options[-1] if in_bullet and self._open.options else self._open
        unread = len(draft.resolution.unread)
        draft.add_sentence(words)
        read = all(len(each.resolution.unread) == unread for each in draft.options or [draft])
        doubtful = _LIMITS_USE.search(text) if self._modern else _OLD_ACTIVATION.search(text)
        # Alone, a deed that could be a cost is none: what would it pay for?
        is_alone = words == self._last_deed and text.startswith(
            ("send", "pay", "tribute", "discard")
        )
        if doubtful and not (read and (self._modern or is_alone)):
            draft.extras["gaps"] = (*draft.extras.get("gaps", ()), Gap("timing", excerpt(words)))

    def _new_draft(self) -> Draft:
        draft = Draft(self._types())
        draft.flags |= {"pendulum"} if self._pendulum else set()
        if isinstance(self._granted, Gap):
            draft.opening.gaps.append(self._granted)
        elif self._granted:
            draft.opening.conditions += self._granted
        self._drafts.append(draft)
        return draft

    def _effect(self, words: Words) -> None:
        summons_itself = self._is_a_trap_monsters(plain(words))
        draft = self._open = self._new_draft()
        draft.read(words)
        draft.flags |= (
            {"on_activation"} if summons_itself and "you_can" not in draft.flags else set()
        )
        if not self._card.is_monster and self._activation is None:
            moved = any(
                e.kind == "moved" and "self" in leaves(e.cards, negated=False)
                for e in draft.opening.events
            )
            elsewhere = moved or draft.own_zones() & {"graveyard", "banished"}
            bare = "you_can" not in draft.flags and draft.opening == type(draft.opening)()
            if "on_activation" in draft.flags or (bare if self._stays else not elsewhere):
                self._activation = draft
                draft.flags |= {"bare"} if self._stays and bare else set()

    def _grant(self, chart: Chart, text: str) -> None:
        self._open, words = None, chart.words
        if not _TO_ITSELF.search(text):
            self._granted = "to_another"
            self._gaps.append(unread_rule(words, 0, stays=self._stays))
            return
        try:
            if (condition := parsing.whole(chart, "grant")) is None:
                raise Unread
            self._granted = Scene(["self"]).condition(condition)
        except Unread:
            self._granted = Gap("activation", excerpt(words, chart.furthest))

    def _rider(self, rider: Any, text: str) -> None:
        if head(rider) == "limit_procedure":
            at = [index for index, rule in enumerate(self._rules) if rule.kind == "procedure"]
            for index in at:
                self._rules[index] = replace(
                    self._rules[index], how=(*self._rules[index].how, "once")
                )
            return
        about_card = not self._card.is_monster and bool(
            re.search(r"this card( 's activation|$| [,(])", text)
        )
        self._riders.add(
            rider, about_card=about_card or (not self._drafts and not self._card.is_monster)
        )

    def _trait(self, trait: Any, text: str) -> None:
        card = self._card
        match trait:
            case ("in_series", series):
                self._card = replace(card, series=(*card.series, *_series_in(series)))
            case ("not_in_series", series):
                self._card = replace(card, not_series=_series_in(series))
            case ("equip_only", host) if "equip" in card.types:
                Scene().cards(host)
                self._host = all_of("monster", host)
            case ("older_equip", host, *predicates) if "equip" in card.types and not self._modern:
                rules = standing.continuous(
                    ("static", ("about", "equipped", *predicates)), equips=True
                )
                self._rules += list(rules)
                self._trait(("equip_only", host), text)
            case ("placing_cost", cost) if self._stays and head(cost) != "target":
                (draft := Draft(card.types)).add_cost(cost)
                self._placing_costs = tuple(draft.costs)
            case ("ritual_spell", monster):
                self._ritual = monster
            case ("ritual_tributes", tributes, *place) if self._ritual and not self._activation:
                tributes = all_of(tributes, "mine", *place)
                draft = self._activation = self._new_draft()
                deed = (
                    "summon_with",
                    "ritual_summoned",
                    pick(1, 1, self._ritual),
                    ("made_from", tributes),
                )
                draft.resolution.add_deed(deed)
                self._ritual = None
            case _:
                self._rules += list(standing.traits(trait))
        self._open = self._activation if head(trait) == "ritual_tributes" else None

    def _static(self, static: Any, text: str) -> None:
        if head(static) == "bond":
            if self._open is None or not self._stays or self._open.options:
                raise Unread
            self._open.resolution.add_bond(*static[1:])
            return
        if not (self._stays or self._equips() or "gy" in text) or isinstance(self._granted, Gap):
            raise Unread
        rules = list(standing.continuous(static, equips=self._equips()))
        if not self._modern and any(rule.kind == "reacts" for rule in rules):
            raise Unread
        for rule in rules:
            zones = ("pendulum_zone",) if self._pendulum else rule.zones
            if self._card.is_monster and "equipped" in subtrees((0, rule.cards, *rule.conditions)):
                zones = ("spell_zone",)
            conditions = (*rule.conditions, *(self._granted or ()))
            self._rules.append(replace(rule, zones=zones, conditions=conditions))
        self._open = None

    def _unread(self, words: Words, chart: Chart, text: str) -> None:
        gap = unread_rule(words, chart.furthest, stays=self._stays or self._equips())
        if self._pendulum:
            gap = replace(gap, zones=("pendulum_zone",), about_itself=False)
        if not self._modern and _OLD_EFFECT.match(text):
            own = bool(re.match(r"flip|(if|when) this card is", text))
            topics = tuple(dict.fromkeys((*trigger_topics(words), *gap.topics)))
            gap = Gap("timing", gap.words, topics, ("anywhere",) if own else gap.zones, own)
        if re.match(r"you can only (use|activate)|equip only|activate ", text):
            gap = Gap("timing", gap.words, ("activation",), ("anywhere",), about_itself=True)
        self._gaps.append(gap)
        self._open = None

    def finish(self) -> Card:
        card, effects = self._card, list[Effect]()
        said = [
            (0, *d.opening.conditions, *(e.cards for e in d.opening.events)) for d in self._drafts
        ]
        said += [(0, *rule.conditions) for rule in self._rules]
        if "by_procedure" in subtrees((0, *said)) and all(
            r.kind != "procedure" for r in self._rules
        ):
            self._gaps.append(Gap("timing", "Summoned this way", ("summon",), ("anywhere",), True))
        if self._ritual:
            self._gaps.append(
                Gap("timing", "to Ritual Summon", ("activation",), ("anywhere",), True)
            )
        if "equip" in card.types and self._activation is None:
            effects.append(self._equipping())
        elif self._activation is None and not card.is_monster:
            effects.append(Effect("place", costs=self._placing_costs))
            if not self._stays:
                self._gaps.append(
                    Gap("timing", "what it does", ("activation",), ("anywhere",), True)
                )
        elif "pendulum" in card.types or self._may_only_be_placed():
            effects.append(Effect("place"))
        number = sum(effect.number for effect in effects)
        for number, draft in enumerate(self._drafts, number + 1):  # noqa: B020
            found = draft.finish(is_card_activation=draft is self._activation)
            effects += [self._completed(replace(effect, number=number), draft) for effect in found]
        effects = [self._of_the_card(e) if e.kind in ("place", "activate") else e for e in effects]
        return replace(
            card, effects=tuple(effects), rules=tuple(self._rules), gaps=tuple(self._gaps)
        )

    def _may_only_be_placed(self) -> bool:
        """After "When this card is activated: You can", its cost and targets may be left out."""
        draft = self._activation
        if draft is None or not {"on_activation", "you_can"} <= draft.flags:
            return False
        return bool(draft.targets or any(cost.most for cost in draft.costs))

    def _equipping(self) -> Effect:
        host = Scene().cards(all_of(self._host, "face_up"))
        equip = Action("equip", "self", second=all_of("target", host), required=True)
        target = Action("target", host, 1, 1)
        return Effect("activate", 1, costs=self._placing_costs, targets=(target,), actions=(equip,))

    def _of_the_card(self, effect: Effect) -> Effect:
        extras: Any = {k: (*getattr(effect, k), *v) for k, v in self._riders.for_the_card.items()}
        return replace(effect, **extras)

    def _completed(self, effect: Effect, draft: Draft) -> Effect:
        if self._pendulum:  # its limits are apart from those of the monster's effects
            limits = tuple(_apart(limit) for limit in effect.limits)
            effect = replace(effect, limits=limits)
        if effect.kind == "activate" and self._stays:
            effect = replace(effect, actions=tuple(map(_sustained, effect.actions)))
        is_used = any(not limit.refunded for limit in effect.limits)
        if is_used and "bare" in draft.flags and "on_activation" not in draft.flags:
            gap = Gap("timing", "whether it is used as the card is activated", ("activation",))
            effect = replace(effect, gaps=(*effect.gaps, gap))
        if "older" in draft.flags and self._stays:
            effect = older.with_its_target(effect) or effect
        is_older = not self._modern or (effect.kind == "flip" and not self._has_semicolon)
        if is_older and any(map(older.chooses_in_view, effect.actions)):
            effect = replace(effect, gaps=(*effect.gaps, Gap("timing", "whether it targets")))
        return effect


def _apart(limit: Limit) -> Limit:
    return limit if limit.group is None else replace(limit, group=limit.group + 200)


def _sustained(action: Action) -> Action:
    """What a Continuous card's activation sets up without a duration lasts while the card does."""
    if action.until is not None:
        return action
    if action.verb == "disable":
        return replace(action, verb="apply", rule=Rule("negates", "bound"), until="source")
    if (
        action.verb == "apply"
        and action.rule
        and action.rule.kind not in ("reacts", "banished_on_leaving")
    ):
        return replace(action, until="source")
    if action.verb in ("changes", "sets", "scales", "take_control"):
        return Action("unread", joined=action.joined, words="for how long it lasts")
    return action


def _is_an_effect(draft: Draft) -> bool:
    """With neither an event nor "you can", it may be a continuous effect in today's wording."""
    kinds = {event.kind for event in draft.opening.events}
    actions = draft.resolution.actions
    if not actions and not draft.targets:
        return False
    if (
        any(
            a.verb == "special_summon" and a.cards is not None and "self" in leaves(a.cards)
            for a in actions
        )
        and not kinds
    ):
        return False
    if "you_can" in draft.flags:
        return True
    is_lasting = all(action.verb in ("apply", "changes", "sets", "scales") for action in actions)
    return (
        bool(kinds and kinds <= {"moved", "summon", "flip", "wins", "inflicts"}) and not is_lasting
    )
