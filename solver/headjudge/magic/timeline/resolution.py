"""Fills in what each entry fixed, by solving the board as it stood there (611.2c-d, 707.2b)."""

from dataclasses import replace

from headjudge.magic.cards.effects import CHOSEN_COPY, Ability, Effect, Option, Selector
from headjudge.magic.english.describe import describe_ability
from headjudge.magic.facts import predicates as p
from headjudge.magic.layers.board_facts import fixed_effects
from headjudge.magic.layers.reach import needs_looking
from headjudge.magic.layers.readings import Reading
from headjudge.magic.layers.run import Question, Run
from headjudge.magic.scenario.board import Board, Item
from headjudge.magic.scenario.choices import BadChoice, replaced_words
from headjudge.magic.scenario.file_format import Fixed, FixedEffect
from headjudge.magic.scenario.options import effects_of, first_alike, spelled_out
from headjudge.magic.timeline.arrivals import Arrivals
from headjudge.magic.timeline.expiry import Watch
from headjudge.magic.timeline.history import History
from headjudge.magic.timeline.last_known import departures, reading_of, responses
from headjudge.magic.timeline.looks import Asking, abilities_of, look
from headjudge.magic.timeline.makers import maker_id, printed_ways, unclear, ways_on_board
from headjudge.magic.timeline.origins import as_copy_of_spell, from_card, from_source, has_options
from headjudge.magic.timeline.unread import leave_out


def look_back(
    board: Board, reading: Reading, partial: bool = False, like: History | None = None
) -> History:
    """`like` is the history of a board that differs little, whose findings may serve again."""
    history = History(board, reading, partial)
    if like:
        history.bearing, history.found = like.bearing, like.found
    timeline = _Timeline(history)
    items = timeline.fix_all()
    history.board = replace(board, items=items[: len(board.items)], pool=items[len(board.items) :])
    return history


def looks_back(item: Item) -> bool:
    """Tell whether an entry fixes something: it resolves, or copies an object."""
    entry = item.entry
    if item.kind in ("resolve", "effect") or entry.copy_of:
        return True
    unfixed = entry.choices and entry.choices.object and not entry.fixed
    return bool(unfixed) and item.copies_its_choice()


class _Timeline:
    def __init__(self, history: History) -> None:
        self.history, self.board = history, history.board
        self.items = [*self.board.items, *self.board.pool]
        self.places = {item.id: place for place, item in enumerate(self.items)}
        self.fixed: set[str] = set()
        self.fixing: set[str] = set()

    def fix_all(self) -> list[Item]:
        watch, arrivals = Watch(self.history), Arrivals(self.history)
        for place, item in enumerate(self.items):
            self._fix(item.id)
            if item.kind == "leaves":
                self._check_leaving(item)
            if place < len(self.board.items):
                if arrivals.may_be_changed(self.items[place]):
                    self.items[place] = arrivals.entered(self.items[place], self._before(item))
                self.items[: place + 1] = watch.after(self.items[: place + 1])
        return self.items

    def _fix(self, id: str) -> Item:
        place = self.places[id]
        item = self.items[place]
        if id in self.fixed or not looks_back(item):
            return item
        if id in self.fixing:
            raise self.board.refusal(
                item, "copy_of", f"{id} is a copy of a copy of itself: one must come first"
            )
        self.fixing.add(id)
        if item.entry.copy_of and self.board.by_id[item.entry.copy_of].zone == "stack":
            item = as_copy_of_spell(item, self._before(item))
        chooses = item.kind == "card" and not item.entry.copy_of
        if chooses:
            self.items[place] = self._with_original(item)
        elif item.entry.created_by and not (item.entry.fixed and item.entry.fixed.ability):
            self.items[place] = self._created(item)
        else:
            self.items[place] = self._resolved(item)
        self.fixing.remove(id)
        self.fixed.add(id)
        return self.items[place]

    def _with_original(self, item: Item) -> Item:
        """Return an object with the copiable values of what it chose as it entered."""
        assert item.entry.choices
        for name in item.entry.choices.object:
            if self.places.get(name, len(self.items)) >= self.places[item.id]:
                message = f"{name} is not listed before {item.id}, and so is not there to be chosen"
                raise self.board.refusal(item, "choices", message)
        asker = replace(item, kind="effect").having(targets=item.entry.choices.object)
        asking = Asking(asker, 0, CHOSEN_COPY, {})
        found, _ = look(self.history, self._before(asker), asking, FixedEffect())
        return item.having(fixed=Fixed(copied=found.copied))

    def _created(self, token: Item) -> Item:
        """Return a token copy, made in the one way that can be meant, or in one of alike ways."""
        ways = self._ways_to_create(token)
        if wanted := token.entry.option:
            meant = [way for n, way in enumerate(ways, 1) if list(map(str, wanted)) == [str(n)]]
        else:
            meant = [way for way in ways if self._could_copy(token, way)] or ways
        given = token.entry.fixed or Fixed()
        made = [
            self._resolved(token.having(fixed=given.model_copy(update={"ability": way})))
            for way in (each.model_copy(update={"objects": None}) for each in meant)
        ]
        if not made or (len(made) > 1 and len(set(map(self._copiable_values, made))) > 1):
            raise unclear(self.board, token, ways)
        return made[0]

    def _ways_to_create(self, token: Item) -> list[Ability]:
        """The card's text will do, unless it has no way or the maker has been a copy."""
        printed, maker = printed_ways(self.board, token), maker_id(self.board, token)
        if not maker or maker in self.fixing:
            return printed
        copies = (
            found for i in self._before(token) for _, _, found in fixed_effects(self.board, i)
        )
        if printed and not any(f.copied and maker in (f.objects or []) for f in copies):
            return printed
        asker = replace(token, source=maker)
        earlier = self._source_board(asker)
        return ways_on_board(abilities_of(self.history, maker, earlier), maker) or printed

    def _could_copy(self, token: Item, way: Ability) -> bool:
        """Tell whether the original is such as this way copies, where the text says."""
        if not way.objects:
            return True
        asker = replace(token, kind="effect").having(
            copy_of=None,
            targets=[token.entry.copy_of],
            controller=token.entry.controller or token.entry.owner,
        )
        subject = Selector(op="all", of=(Selector(op="target"), way.objects))
        effect, targets = Effect(subject=subject, changes=()), {0: asker.entry.targets}
        asking = Asking(asker, 0, effect, targets)
        found, _ = look(self.history, self._before(token), asking, FixedEffect())
        return bool(found.objects)

    def _copiable_values(self, token: Item) -> frozenset[str]:
        run = Run(self.board, [*self._before(token), token], self.history.reading, through="1a")
        return frozenset(
            f"{aspect} {describe_ability(run.ability(value)) if aspect == 'ability' else value}"
            for _, name, aspect, value in run.answer.atoms(p.Final)
            if name == token.id
        )

    def _check_leaving(self, event: Item) -> None:
        """Show the encodings a permanent whose effect would linger, as it was before it left."""
        leaver = self.board.by_id[str(event.entry.leaves)]
        if not any(ability.lingers for ability in leaver.abilities()):
            return
        if all(item.kind != "end_turn" for item in self.board.items[self.places[event.id] :]):
            abilities_of(self.history, leaver.id, self._before(event), p.AboutToLeave(leaver.id))

    def _resolved(self, item: Item) -> Item:
        given = item.entry.fixed or Fixed()
        self._check_given(item, given)
        if item.source and not (given.ability and item.entry.controller):
            earlier = self._source_board(item)
            run = abilities_of(self.history, item.source, earlier)
            if not (given.ability or has_options(item, run)):
                run = self._before_losing(item, earlier) or run
            item, ability = from_source(item, run, given)
        else:
            ability = given.ability or from_card(self.history, item)
        ability = leave_out(self.history, item, spelled_out(ability))
        item = self._with_words(item, ability)
        fixed = (item.entry.fixed or given).model_copy(update={"ability": ability})
        found: list[FixedEffect] = []
        effects = list(effects_of(self.board, item, ability))
        for index, (effect, targets) in enumerate(effects):
            stated = given.then[index - 1] if 0 < index <= len(given.then) else given
            if index > len(given.then):
                stated = FixedEffect(objects=given.objects)
            if needs_looking(effect, stated):
                self._check_source(item, effect)
                seen = found[: first_alike([each for each, _ in effects], index)]
                so_far = item.having(fixed=_joined(fixed, seen)) if seen else None
                asking = Asking(item.having(fixed=fixed), index, effect, targets)
                stated, gained = self._look(asking, ability, so_far, stated)
                fixed = fixed.model_copy(
                    update={"ability": _with_effect(fixed.ability, index, gained)}
                )
            elif stated.objects is None:
                self._check_source(item, effect)
            found.append(stated)
        return item.having(fixed=_joined(fixed, found))

    def _look(
        self, asking: Asking, ability: Ability, so_far: Item | None, stated: FixedEffect
    ) -> tuple[FixedEffect, Effect]:
        """Find an effect's objects, and its values, each on the board that `last_known.lp` says."""
        item, _, effect, targets = asking
        before = self._before(item)
        last = self._last_known(item, before, reading_of(item, ability, effect, targets))
        earlier = [*(last.get("objects") or before), *filter(None, [so_far])]
        found, gained = look(self.history, earlier, asking, stated)
        if not found.happened or "values" not in last:
            return found, gained
        asking = asking._replace(effect=effect.model_copy(update={"condition": None}))
        objects = FixedEffect(objects=found.objects)
        found, gained = look(self.history, last["values"], asking, objects)
        return found, gained.model_copy(update={"condition": effect.condition})

    def _with_words(self, item: Item, ability: Ability) -> Item:
        if not item.entry.choices:
            return item
        try:
            return item.having(choices=replaced_words(ability, item.entry.choices))
        except BadChoice as bad:
            raise self.board.refusal(item, "choices", *bad.args) from None

    def _check_given(self, item: Item, given: Fixed) -> None:
        for found in (given, *given.then):
            for name in found.objects or []:
                if name not in self.places or self.items[self.places[name]].kind != "card":
                    raise self.board.refusal(
                        item, "fixed", f'no object on the board has the id "{name}"'
                    )
            lists = (
                found.players.values() if isinstance(found.players, dict) else [found.players or []]
            )
            players = {each.name for each in self.board.players}
            for name in {name for names in lists for name in names} - players:
                raise self.board.refusal(item, "fixed", f'there is no player "{name}"')

    def _check_source(self, item: Item, effect: Effect) -> None:
        if effect.subject.op in ("self", "attached") and not (item.source or item.entry.copy_of):
            name = item.entry.resolve or "this effect"
            message = f"{name} acts on its own source, which is not on the board"
            raise self.board.refusal(
                item, None, message, 'List the card first, and "resolve" its id.'
            )

    def _before(self, item: Item) -> list[Item]:
        """Return the board just before an entry, with any later objects that it names."""
        place = min(self.places[item.id], len(self.board.items))
        later: dict[str, Item] = {}
        waiting = item.named()
        while waiting:
            name = waiting.pop()
            if self.places[name] >= place and name not in later:
                later[name] = self._fix(name)
                waiting += later[name].named()
        earlier = [each for each in self.items[:place] if each.id not in self.fixing]
        return [*earlier, *sorted(later.values(), key=lambda each: self.places[each.id])]

    def _source_board(self, item: Item) -> list[Item]:
        before = self._before(item)
        return self._last_known(item, before, None).get("source") or before

    def _last_known(
        self, item: Item, before: list[Item], question: Question | None
    ) -> dict[str, list[Item]]:
        """Return the earlier boards on which an entry reads its `source`, `objects` or `values`."""
        events = departures(before, item, question)
        return {what: self._before(event) for what, event in events.items()}

    def _before_losing(self, item: Item, earlier: list[Item]) -> Run | None:
        """Return the latest board on which its source had an ability that may be resolving."""
        for place in responses(earlier, item):
            response = earlier[place]
            named = {name for each in earlier[:place] for name in each.named()} | {item.source}
            items = [*earlier[:place], *(each for each in earlier[place:] if each.id in named)]
            run = abilities_of(self.history, str(item.source), items)
            if has_options(item, run):
                self.history.notes.append(
                    f"{item.id} was on the stack before {response.id}, as its source has no such"
                    " ability after that (113.7a)."
                )
                return run
        return None


def _joined(fixed: Fixed, found: list[FixedEffect]) -> Fixed:
    first = {name: getattr(found[0], name) for name in FixedEffect.model_fields} if found else {}
    return fixed.model_copy(update={**first, "then": found[1:]})


def _with_effect(ability: Ability | None, index: int, effect: Effect) -> Ability:
    assert ability
    options: list[Option] = []
    for option in ability.options:
        effects = (effect if n == index else old for n, old in enumerate(option.effects))
        options.append(option.model_copy(update={"effects": tuple(effects)}))
        index -= len(option.effects)
    return ability.model_copy(update={"options": tuple(options)})
