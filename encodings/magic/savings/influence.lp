% Which effects need not be tried against which. Not a rule of the game, only a saving: an effect
% cannot depend on one that changes nothing that it reads.
%
% In:  reads/3  within/2  change/3  gains/5  loses/5
% Out: rewritten(Layer, Aspect)           some effect on this board may change Aspect in Layer
%      look/5                             the effects to work out at this step
%      tried(Step, Other)  upsets(Step, Other, Effect)  needed(Step, Other, Aspect, Key)
%      overlooked(Step, Effect)           idle, so the readings only considered pass over it
%      at_once(Step)                      all the waiting effects can apply in this one step
%
% To look, watch or upset needlessly does no harm, so in a search the driver makes a fact of each
% such atom that may be true, which shrinks the problem.

#program base.

reads_to_begin(Text, Aspect, Key) :-
    subject(Text, Root), within(Root, Node), reads(Node, Aspect, Key).
reads_to_begin(Text, Aspect, Key) :-
    condition(Text, Root), within(Root, Node), reads(Node, Aspect, Key).
reads_in(Text, Layer, Aspect, Key) :-
    operand(Text, Index, Root), in_layer(Text, Index, Layer), within(Root, Node),
    reads(Node, Aspect, Key).
reads_in(Text, "6", ability, Kind) :- change(Text, _Index, borrow(_Lenders, Kind, _Values)).
reads_in(Text, "3", wording, any) :- uses_word(Text, _Word).
reads_in(Text, "3", Aspect, any) :- change(Text, _Index, full_text(_Donors)), copiable(Aspect).

writes(Text, Layer, Aspect) :- changes_aspect(Text, Index, Aspect), in_layer(Text, Index, Layer).
writes(Text, "4", Aspect) :- changes_aspect(Text, _Index, type), subtype_aspect(Aspect).
writes(Text, "4", ability) :- change(Text, _Index, set(land_type, _Values)).
writes(Text, Layer, Aspect) :-
    in_layer(Text, _Index, Layer), Layer = ("1a"; "1b"; "3"), copiable(Aspect).
writes(Text, "3", wording) :- in_layer(Text, _Index, "3").
writes(Text, "6", (ability; barred)) :- in_layer(Text, _Index, "6").
writes(Text, Layer, (base_power; base_toughness)) :-
    in_layer(Text, _Index, Layer), Layer = ("7a"; "7b").
writes(Text, "7c", bonus) :- in_layer(Text, _Index, "7c").
writes(Text, "7d", switched) :- in_layer(Text, _Index, "7d").
rewritten(Layer, Aspect) :- writes(_Text, Layer, Aspect).

% An effect on zones that are empty changes nothing, so nothing waits for it. A run that is asked
% only for the final characteristics need not give it a step.
occupied(Zone) :- zone(_Object, Zone).
can_reach(Text) :-
    subject(Text, Selector), clause(Selector, Clause), anchor(Clause, zone(Zone)), occupied(Zone).
can_reach(Text) :-
    subject(Text, Selector), clause(Selector, Clause), anchor(Clause, _Referent),
    0 = { anchor(Clause, zone(_Zone)) }.
is_idle(Text) :- subject(Text, _Selector), not can_reach(Text).
left_out(Text) :- only_results, is_idle(Text).

takes_abilities(Text, Layer) :- writes(Text, Layer, ability), Layer != "6".
takes_abilities(Text, "6") :-
    change(Text, _Index, (lose(_Kind, _Values); forbid(_Kind2, _Values2))).


#program begin(n, layer).

watches(Step, Effect, Aspect, Key) :-
    step(n, Step), waiting(Step, Effect, Text), not is_fixed(Effect), not has_begun(Step, Effect),
    reads_to_begin(Text, Aspect, Key), rewritten(layer, Aspect).
watches(Step, Effect, Aspect, Key) :-
    step(n, Step), waiting(Step, Effect, Text), not is_fixed(Effect),
    reads_in(Text, layer, Aspect, Key), rewritten(layer, Aspect).

involved(Step, Effect) :- step(n, Step), watches(Step, Effect, _Aspect, _Key).
watched(Step, Aspect) :- step(n, Step), watches(Step, _Effect, Aspect, _Key).
involved(Step, Effect) :-
    step(n, Step), waiting(Step, Effect, Text), writes(Text, layer, Aspect), watched(Step, Aspect).
involved(Step, Effect) :- step(n, Step), waiting(Step, Effect, Text), takes_abilities(Text, layer).

% Where abilities can be lost, any effect that still needs its own may have to wait.
losable(Step) :- step(n, Step), waiting(Step, _Effect, Text), takes_abilities(Text, layer).
involved(Step, static(Object, Via, Rank, Index)) :-
    losable(Step), step(n, Step), candidate(Step, static(Object, Via, Rank, Index)).

% Another reading may pick any effect; the default picks an uninvolved one only if it is the oldest.
involved(at(Run, n), Effect) :-
    candidate(at(Run, n), Effect), reading(Run, Name), Name != "default".

% The readings that are only considered pass over an idle effect: its place changes no result.
overlooked(at(Run, n), Effect) :-
    waiting(at(Run, n), Effect, Text), is_idle(Text), reading(Run, "default"), not searching.

% Bonuses add up, and switches cancel, in any order.
at_once(Step) :- step(n, Step), layer = ("7c"; "7d"), not is_watched(Step).
is_watched(Step) :- step(n, Step), watched(Step, _Aspect).

must_queue(at(Run, n), Effect) :-
    eligible(at(Run, n), Other), not involved(at(Run, n), Other), not at_once(at(Run, n)),
    not looks_ahead(at(Run, n)),
    precedes(Run, Other, Effect), candidate(at(Run, n), Effect), not involved(at(Run, n), Effect).
look(now(n), now(Step), Step, Effect, Text) :-
    step(n, Step), waiting(Step, Effect, Text), not must_queue(Step, Effect).

% For the driver: one step is enough for this layer unless some run must take them in turn.
in_turn(n) :- step(n, Step), not at_once(Step).


#program find_rivals(n).

alters(Step, Other, Aspect, Value) :-
    step(n, Step), watched(Step, Aspect), gains(Step, Other, _Object, Aspect, Value).
alters(Step, Other, Aspect, Value) :-
    step(n, Step), watched(Step, Aspect), loses(Step, Other, _Object, Aspect, Value).
alters_key(Step, Other, Aspect, (Value; any)) :-
    step(n, Step), alters(Step, Other, Aspect, Value), Aspect != ability.
alters_key(Step, Other, ability, Kind) :-
    step(n, Step), alters(Step, Other, ability, ability(_Via, _Rank, Ability, _Parameter)),
    kind(Ability, Kind).

upsets(Step, Other, Effect) :-
    step(n, Step), alters_key(Step, Other, Aspect, Key), watches(Step, Effect, Aspect, Key),
    Effect != Other.


#program suppose(n, layer).

tried(Step, Other) :- step(n, Step), upsets(Step, Other, _Effect).
look(after(n), after(Step, Other), Step, Effect, Text) :-
    step(n, Step), upsets(Step, Other, Effect), look(now(n), now(Step), Step, Effect, Text).
supposing(n) :- step(n, Step), tried(Step, _Other).

% A supposed world holds only what the effects that are looked at there read.
needed(Step, Other, Aspect, Key) :-
    step(n, Step), upsets(Step, Other, Effect), watches(Step, Effect, Aspect, Key),
    Aspect != ability.
needed(Step, Other, ability, any) :-
    step(n, Step), upsets(Step, Other, Effect), watches(Step, Effect, ability, _Key).


#program finish(n).

looked_at(Step, Effect) :- look(_Pass, now(Step), Step, Effect, _Text).
unfinished(Run, Layer) :-
    next(at(Run, Number), Effect), not looked_at(at(Run, Number), Effect),
    step_layer(Number, Layer).
