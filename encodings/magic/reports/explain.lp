% The reasons that `explain` gives for one board. Loaded with trace.lp; Python owns the wording.
%
% In:  asks_why_not(Entry, Other)
% Out: sways(Number, Effect, Other, Object, How)      what applying Other would do to Effect
%      unswayed(Number, Effect, Other, Reason)        why Effect does not depend on Other
%      never_meets(Effect, Other, other_layers | not_together)  asked_layer(Effect, Layer)
%      exhibit(Number, Effect, Other, Object, Aspect) a change by Other that a reason rests on
%      exhibited(Number, Other, Object, Aspect, before | after, Value)
%      fate(Effect, Number, Remover, Layer, already_applied | goes_on | found_nothing)
%      too_late(Effect, Text, Layer)  over(Entry, Text, Why)  starred(Object, Aspect)
%      kept_out(Number, Effect, Object, Ability)

% Grounded after the last step, for each step in turn.
#program explain_step(n, layer).

% What each waiting effect would change, and what each reads, with the keys of influence.lp.
would_alter(Step, Other, Object, Aspect, Value) :-
    step(n, Step), gains(Step, Other, Object, Aspect, Value).
would_alter(Step, Other, Object, Aspect, Value) :-
    step(n, Step), loses(Step, Other, Object, Aspect, Value).
disturbs(Step, Other, Object, Aspect, (Value; any)) :-
    step(n, Step), would_alter(Step, Other, Object, Aspect, Value), Aspect != ability.
disturbs(Step, Other, Object, ability, Kind) :-
    step(n, Step),
    would_alter(Step, Other, Object, ability, ability(_Via, _Rank, Ability, _Parameter)),
    kind(Ability, Kind).
minds(Step, Effect, Aspect, Key) :-
    step(n, Step), waiting(Step, Effect, Text), reads_to_begin(Text, Aspect, Key).
minds(Step, Effect, Aspect, Key) :-
    step(n, Step), waiting(Step, Effect, Text), reads_in(Text, layer, Aspect, Key).

% A reading is of the objects in some clause's reach, of the effect's source, or of any object.
consults(Effect, layer, Reach, Aspect, Key) :-
    step(n, Step), waiting(Step, Effect, Text), minds(Step, Effect, Aspect, Key),
    read_through(Text, Reach, Aspect, Key).
consults(Effect, layer, anything, Aspect, Key) :-
    step(n, Step), waiting(Step, Effect, Text), minds(Step, Effect, Aspect, Key),
    0 = { read_through(Text, _Reach, Aspect, Key) }.
touched(Step, Other, Object, Aspect, Key) :-
    step(n, Step), disturbs(Step, Other, Object, Aspect, Key).
touched(Step, Other, Object, Aspect, Value) :-
    step(n, Step), adds(Step, Other, Object, Aspect, Value), Aspect != ability.
near(Step, Other, Effect, Layer, Object, Reach, Aspect, Key) :-
    step(n, Step), consults(Effect, Layer, Reach, Aspect, Key),
    touched(Step, Other, Object, Aspect, Key), Effect != Other.

% An object is no witness where the effect never looks, or if it fails a test that Other leaves be.
astray(Step, Other, Effect, Object, Clause) :-
    step(n, Step), near(Step, Other, Effect, _Layer, Object, Clause, _Aspect, _Key),
    anchor(Clause, zone(_Zone)), zone(Object, Zone), not anchor(Clause, zone(Zone)).
astray(Step, Other, Effect, Object, Reach) :-
    step(n, Step), near(Step, Other, Effect, _Layer, Object, Reach, _Aspect, _Key),
    only_source(Reach), Effect = static(Source, _Via, _Rank, _Index), Source != Object.
astray(Step, Other, Effect, Object, Clause) :-
    step(n, Step), near(Step, Other, Effect, _Layer, Object, Clause, _Aspect, _Key),
    anchor(Clause, attached), Effect = static(Source, _Via, _Rank, _Index),
    not attached(Source, Object).
astray(Step, Other, Effect, Object, Clause) :-
    step(n, Step), near(Step, Other, Effect, _Layer, Object, Clause, Read, _Key),
    requires(Clause, Aspect, Values), stored_in(now(Step), Aspect, Store), Aspect != Read,
    #false : item(Values, Value), has(Store, Object, Aspect, Value);
    #false : item(Values, Value), touched(Step, Other, Object, Aspect, Value).
in_sight(Step, Other, Effect, Layer, Object, Aspect, Key) :-
    step(n, Step), near(Step, Other, Effect, Layer, Object, Reach, Aspect, Key),
    not astray(Step, Other, Effect, Object, Reach).

bears_on(Step, Other, Effect, Object, Aspect) :-
    step(n, Step), candidate(Step, Effect),
    in_sight(Step, Other, Effect, layer, Object, Aspect, Key),
    disturbs(Step, Other, Object, Aspect, Key).
disarms(Step, Other, static(Object, Via, Rank, Index)) :-
    step(n, Step), loses(Step, Other, Object, ability, ability(Via, Rank, _Ability, _Parameter)),
    live(Step, static(Object, Via, Rank, Index), _Text).
repeats(Step, Other, Effect, Object, Aspect) :-
    step(n, Step), candidate(Step, Effect),
    in_sight(Step, Other, Effect, layer, Object, Aspect, Value),
    adds(Step, Other, Object, Aspect, Value), not gains(Step, Other, Object, Aspect, Value).

% CR 613.8a(b): the side of a dependency that its clause names, without Other and with it.
sways(n, Effect, Other, Object, ends) :-
    step(n, Step), depends(Step, Effect, Other, existence, Object), would_end(Step, Other, Effect).
sways(n, Effect, Other, Object, switches_off) :-
    step(n, Step), switches(Step, Other, Effect), switched_on(now(Step), Effect),
    entry_of(Effect, Object).
sways(n, Effect, Other, Object, switches_on) :-
    step(n, Step), switches(Step, Other, Effect), not switched_on(now(Step), Effect),
    entry_of(Effect, Object).
sways(n, Effect, Other, Object, drops) :-
    step(n, Step), depends(Step, Effect, Other, applies_to, Object),
    applies(now(Step), Effect, Object).
sways(n, Effect, Other, Object, joins) :-
    step(n, Step), depends(Step, Effect, Other, applies_to, Object),
    not applies(now(Step), Effect, Object).
sways(n, Effect, Other, Object, rewords) :-
    step(n, Step), depends(Step, Effect, Other, text, Object).
sways(n, Effect, Other, Object, instructs(before, Instruction)) :-
    step(n, Step), depends(Step, Effect, Other, what_it_does, Object), It = (none; Object),
    instructs(now(Step), Effect, It, Instruction).
sways(n, Effect, Other, Object, instructs(after, Instruction)) :-
    step(n, Step), depends(Step, Effect, Other, what_it_does, Object), It = (none; Object),
    instructs(after(Step, Other), Effect, It, Instruction).
exhibit(n, Effect, Other, Object, Aspect) :-
    step(n, Step), depends(Step, Effect, Other), bears_on(Step, Other, Effect, Object, Aspect),
    not would_end(Step, Other, Effect).
exhibit(n, Effect, Other, Object, ability) :- sways(n, Effect, Other, Object, ends).

% The pairs that were asked about, and those that look as if they might depend.
examined(Step, Effect, Other) :-
    step(n, Step), asks_why_not(Entry, OtherEntry), entry_of(Effect, Entry),
    entry_of(Other, OtherEntry), candidate(Step, Effect), candidate(Step, Other), Effect != Other.
examined(Step, Effect, Other) :- step(n, Step), bears_on(Step, Other, Effect, _Object, _Aspect).
examined(Step, Effect, Other) :- step(n, Step), repeats(Step, Other, Effect, _Object, _Aspect).
examined(Step, Effect, Other) :-
    step(n, Step), disarms(Step, Other, Effect), candidate(Step, Effect), Effect != Other.
waited_together(layer, Effect, Other) :- step(n, Step), examined(Step, Effect, Other).

% CR 613.8a(c).
unswayed(n, Effect, Other, one_defines) :-
    step(n, Step), examined(Step, Effect, Other), cda(Step, Effect), not cda(Step, Other).
unswayed(n, Effect, Other, other_defines) :-
    step(n, Step), examined(Step, Effect, Other), cda(Step, Other), not cda(Step, Effect).

% CR 613.8a(b), for each way in which it can fail.
unchanged(Step, Effect, Other) :-
    step(n, Step), examined(Step, Effect, Other), 1 != { cda(Step, Effect); cda(Step, Other) },
    not depends(Step, Effect, Other).
failing(Step, Effect, Other, outlives) :-
    step(n, Step), unchanged(Step, Effect, Other), disarms(Step, Other, Effect).
failing(Step, Effect, Other, fixed) :-
    step(n, Step), unchanged(Step, Effect, Other), is_fixed(Effect).
failing(Step, Effect, Other, fixed) :-
    step(n, Step), unchanged(Step, Effect, Other), Effect = resolved(_Entry, _Index),
    0 = { minds(Step, Effect, _Aspect, _Key) }.
failing(Step, Effect, Other, begun) :-
    step(n, Step), unchanged(Step, Effect, Other), has_begun(Step, Effect), not is_fixed(Effect),
    not upsets(Step, Other, Effect), not disarms(Step, Other, Effect).
failing(Step, Effect, Other, same_either_way) :-
    step(n, Step), unchanged(Step, Effect, Other), upsets(Step, Other, Effect).
failing(Step, Effect, Other, already_so) :-
    step(n, Step), unchanged(Step, Effect, Other), repeats(Step, Other, Effect, _Object, _Aspect),
    not upsets(Step, Other, Effect).
failing(Step, Effect, Other, changes_nothing) :-
    step(n, Step), unchanged(Step, Effect, Other), look(now(n), _World, Step, Other, _Text),
    0 = { would_alter(Step, Other, _Object, _Aspect, _Value) }.
unswayed(n, Effect, Other, Reason) :- step(n, Step), failing(Step, Effect, Other, Reason).
unswayed(n, Effect, Other, reads_none) :-
    step(n, Step), unchanged(Step, Effect, Other), 0 = { failing(Step, Effect, Other, _Reason) }.
exhibit(n, Effect, Other, Object, Aspect) :-
    step(n, Step), unchanged(Step, Effect, Other), bears_on(Step, Other, Effect, Object, Aspect).
exhibit(n, Effect, Other, Object, Aspect) :-
    step(n, Step), failing(Step, Effect, Other, already_so),
    repeats(Step, Other, Effect, Object, Aspect).

% CR 613.9: undoing what an effect did does not change what that effect does.
undoes(n, Other, Effect, Object, Aspect) :-
    altered(n, Other, Object, Aspect, lost, Value),
    altered(Earlier, Effect, Object, Aspect, gained, Value), step_layer(Earlier, layer),
    Earlier < n, not entangled(layer, Effect, Other).
entangled(layer, Effect, Other; layer, Other, Effect) :-
    step(n, Step), depends(Step, Effect, Other).
unswayed(n, Effect, Other, overridden) :- undoes(n, Other, Effect, _Object, _Aspect).
exhibit(n, Effect, Other, Object, Aspect) :- undoes(n, Other, Effect, Object, Aspect).

% CR 613.8a(a): a change in a later layer comes too late for an effect that reads it.
has_read(Effect, layer, Aspect, Key) :-
    step(n, Step), next(Step, Effect), minds(Step, Effect, Aspect, Key), not is_fixed(Effect),
    not has_begun(Step, Effect).
comes_after(n, Other, Effect, Earlier, Object, Aspect) :-
    step(n, Step), next(Step, Other), disturbs(Step, Other, Object, Aspect, Key),
    has_read(Effect, Earlier, Aspect, Key), Earlier < layer,
    in_sight(Step, Other, Effect, Earlier, Object, Aspect, Key),
    not waited_together(layer, Effect, Other).
unswayed(n, Effect, Other, earlier_layer(Earlier)) :-
    comes_after(n, Other, Effect, Earlier, _Object, _Aspect).
exhibit(n, Effect, Other, Object, Aspect) :-
    comes_after(n, Other, Effect, _Earlier, Object, Aspect).

on_show(n, Other, Object, Aspect) :- exhibit(n, _Effect, Other, Object, Aspect).
exhibited(n, Other, Object, Aspect, before, Value) :-
    on_show(n, Other, Object, Aspect), step(n, Step), stored_in(now(Step), Aspect, Store),
    has(Store, Object, Aspect, Value).
exhibited(n, Other, Object, Aspect, after, Value) :-
    exhibited(n, Other, Object, Aspect, before, Value), step(n, Step),
    not loses(Step, Other, Object, Aspect, Value).
exhibited(n, Other, Object, Aspect, after, Value) :-
    on_show(n, Other, Object, Aspect), step(n, Step), gains(Step, Other, Object, Aspect, Value).

% CR 613.6: what becomes of an effect that loses its ability once it has begun.
found_objects(Effect) :- took_on(n, Effect, _Object).
has_applied(Effect, layer) :- took(n, layer, Effect, _Text).
disarmed(n, Effect, Remover) :-
    step(n, Step), next(Step, Remover), disarms(Step, Remover, Effect), has_applied(Effect, _Layer).
fate(Effect, n, Remover, Layer, already_applied) :-
    disarmed(n, Effect, Remover), found_objects(Effect), has_applied(Effect, Layer).
fate(Effect, n, Remover, Layer, goes_on) :-
    disarmed(n, Effect, Remover), found_objects(Effect), step(n, Step),
    pending(Step, Effect, _Text, Layer), Layer >= layer, not took(n, Layer, Effect, Text),
    live(Step, Effect, Text).
fate(Effect, n, Remover, Layer, found_nothing) :-
    disarmed(n, Effect, Remover), not found_objects(Effect), has_applied(Effect, Layer).

% CR 113.11.
kept_out(n, Effect, Object, ability(Via, Rank, Ability, Parameter)) :-
    step(n, Step), next(Step, Effect), is_barred(Step, Object, Ability, Parameter),
    does(Step, Effect, Object, add(ability, ability(Via, Rank, Ability, Parameter))).


#program explain_end.

% CR 613.1: an ability that arrives in layer 6 is too late for the layers that are over.
too_late(Effect, Text, Layer) :-
    final_world(_Run, now(Step)), pending(Step, Effect, Text, Layer),
    0 = { took(_Number, Layer, Effect, Text) }.

% CR 208.2a: the star that a characteristic-defining ability fills in.
starred(Object, Aspect) :-
    printed(Object, ability, ability(_Via, _Rank, Ability, _Parameter)),
    ability_effect(Ability, _Index, Text), defining(Text),
    change(Text, _Index2, define_size(Aspect, _Amount)).

% CR 611.2a-b, 400.7.
over(Entry, Text, Duration) :-
    expired(Entry, Index), makes(Entry, Index, Text), duration(Text, Duration), not object(Entry).
over(Entry, Text, new_object(Object)) :-
    fixed_object(Entry, Index, Object), makes(Entry, Index, Text), outdated(Entry, Object),
    not expired(Entry, Index).

% CR 613.8a(a). An effect is named by its entry, whether or not it ever has a step.
asked_entry(Entry; Other) :- asks_why_not(Entry, Other).
source_of(Effect, Entry) :-
    sighted(Effect, _Layer), asked_entry(Entry),
    Effect = (resolved(Entry, _Index); static(Entry, _Via, _Rank, _Index2); counters(Entry, _Kind);
        face_down(Entry); designated(Entry, _Name)).
asked_layer(Effect, Layer) :- source_of(Effect, _Entry), sighted(Effect, Layer).
asked_pair(Effect, Other) :-
    asks_why_not(Entry, OtherEntry), source_of(Effect, Entry), source_of(Other, OtherEntry),
    Effect != Other.
share_layer(Effect, Other) :-
    asked_pair(Effect, Other), asked_layer(Effect, Layer), asked_layer(Other, Layer).
never_meets(Effect, Other, other_layers) :-
    asked_pair(Effect, Other), not share_layer(Effect, Other).
never_meets(Effect, Other, not_together) :-
    share_layer(Effect, Other), 0 = { waited_together(_Layer, Effect, Other) }.

#program base.

% Through which clauses an effect's wording reads each thing.
node_of(Text, Node) :- root(Text, Root), within(Root, Node).
read_through(Text, Clause, Aspect, Key) :-
    node_of(Text, Node), reads(Node, Aspect, Key), clause(Node, Clause).
read_through(Text, Clause, Aspect, Key) :-
    node_of(Text, Node), reads(Node, Aspect, Key), child(Node, Selector), clause(Selector, Clause),
    0 = { clause(Node, _Clause) }.
read_through(Text, anything, ability, Kind) :-
    change(Text, _Index, borrow(_Lenders, Kind, _Values)).
read_through(Text, source, controller, any) :- node_of(Text, Node), values(Node, (you; opponents)).
only_source(source).
only_source(Clause) :- anchor(Clause, self).
requires(Clause, Aspect, Values) :- lead(Clause, Aspect, Values), constant(Values).
requires(Clause, Aspect, Values) :- literal(Clause, yes, has(Aspect, Values)), constant(Values).

#show printed/3.  #show removal_rule/2.  #show sways/5.  #show unswayed/4.  #show never_meets/3.
#show asked_layer/2.  #show exhibit/5.  #show exhibited/6.  #show fate/5.  #show too_late/3.
#show starred/2.  #show over/3.  #show kept_out/4.
