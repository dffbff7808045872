% The board from step to step, and as it would be after each waiting effect (CR 613.8a, 613.8c).
%
% A world is now(Step) or after(Step, Effect). It holds afresh only the aspects that its layer can
% change: to read one, look up its store with stored_in/3, then has/4.
%
% In:  look(Pass, World, Step, Effect, Text)   work out what Effect would do in World
%      instruction/4, adds/5 and removes/5      from changes/
% Out: has(Store, Object, Aspect, Value)  stored_in(World, Aspect, Store)
%      switched_on(World, Effect)  applies(World, Effect, Object)
%      making(Pass, View, Effect, Index, Change)   for changes/ to turn into instructions
%      instructs(World, Effect, It, Instruction)  does(Step, Effect, Object, Instruction)
%      gains(Step, Effect, Object, Aspect, Value)  and loses/5

#program base.

% CR 707.2.
copiable(name; mana_cost; mana_value; color; supertype; type; ability).
copiable(base_power; base_toughness; loyalty; defense; half).
copiable(Aspect) :- subtype_aspect(Aspect).

aspect(Aspect) :- copiable(Aspect).
aspect(controller; owner; zone; counter; wording; barred; bonus; switched).

stored_in(now(at(Run, 0)), Aspect, now(at(Run, 0))) :- run(Run), aspect(Aspect).
world(now(at(Run, 0)), Run) :- run(Run).

% CR 611.2c: a resolved effect closed its set of objects before any layer.
is_fixed(resolved(Entry, Index)) :- fixed(Entry, Index).
began_in(Run, "0", Effect) :- run(Run), is_fixed(Effect).
locked(Run, "0", resolved(Entry, Index), Object) :-
    fixed_object(Entry, Index, Object), present(Run, Object), not released(Entry, Index, Object).

asks_to_begin(Text, Selector) :- subject(Text, Selector).
asks_to_begin(Text, Condition) :- condition(Text, Condition).
has_condition(Text) :- condition(Text, _Condition).

% An instruction is worked out once (It is `none`), or for each object if it speaks of that object.
per_object(Text, Layer) :-
    operand(Text, Index, Operand), about_it(Operand), in_layer(Text, Index, Layer).
per_object(Text, "1a") :-
    makes(Entry, Index, Text), change(Text, _Index, copy), copied(Entry, Index, It, _Face),
    It != none.
per_object(Text, "1a") :- change(Text, _Index, copy), face_value(_Face, half, _Half).
per_object(Text, Layer) :-
    originals(Text, Change, Node), about_it(Node), change(Text, Index, Change),
    in_layer(Text, Index, Layer).


#program introduce(effect).

% CR 614.12: the abilities of a permanent that is about to enter count only for itself.
out_of_reach(effect, Object) :-
    effect = static(Source, _Via, _Rank, _Index), status(Source, "entering"), object(Object),
    Object != Source.


#program ask(pass, task).

% CR 611.2c, 613.6: the set of objects may be closed already.
closed_set(World, Effect) :-
    look(pass, World, at(Run, Number), Effect, _Text), step_layer(Number, Layer),
    began_in(Run, Earlier, Effect), Earlier < Layer.
holds_on_to(World, Effect, Object) :-
    look(pass, World, at(Run, Number), Effect, _Text), step_layer(Number, Layer),
    locked(Run, Earlier, Effect, Object), Earlier < Layer.

open_set(pass, World, Effect, Text, view(World, Context, none)) :-
    look(pass, World, _Step, Effect, Text), not closed_set(World, Effect),
    context_of(Effect, Context).
asked(pass, View, Node) :- open_set(pass, _World, _Effect, Text, View), asks_to_begin(Text, Node).

acting(pass, view(World, Context, none), Effect, Text, Index) :-
    look(pass, World, at(_Run, Number), Effect, Text), step_layer(Number, Layer),
    not per_object(Text, Layer), in_layer(Text, Index, Layer), context_of(Effect, Context).
asked(pass, View, Operand) :-
    acting(pass, View, Effect, Text, Index), operand(Text, Index, Operand), not is_fixed(Effect).
nesting(pass) :-
    look(pass, _World, at(_Run, Number), _Effect, Text), step_layer(Number, Layer),
    per_object(Text, Layer).


#program nest(pass).

acts_on_each(pass, World, Effect, Text, Layer) :-
    look(pass, World, at(_Run, Number), Effect, Text), step_layer(Number, Layer),
    per_object(Text, Layer).
acts_for(pass, World, Effect, Text, Layer, Object) :-
    acts_on_each(pass, World, Effect, Text, Layer), holds_on_to(World, Effect, Object).
acts_for(pass, World, Effect, Text, Layer, Object) :-
    acts_on_each(pass, World, Effect, Text, Layer), open_set(pass, World, Effect, Text, View),
    subject(Text, Selector), clause(Selector, Clause), in_scope(View, Clause, Object).
acting(pass, view(World, Context, It), Effect, Text, Index) :-
    acts_for(pass, World, Effect, Text, Layer, It), context_of(Effect, Context),
    in_layer(Text, Index, Layer).
asked(inner(pass), view(World, Context, It), Operand) :-
    acting(pass, view(World, Context, It), Effect, Text, Index), It != none,
    operand(Text, Index, Operand), not is_fixed(Effect).


#program conclude(pass).

% CR 611.2d: a resolved effect keeps the numbers, players and words that it found.
value(view(World, Context, It), Operand, Value) :-
    acting(pass, view(World, Context, It), resolved(Entry, Number), Text, Index),
    operand(Text, Index, Operand), fixed_value(Entry, Number, (It; none), Operand, Value),
    amount(Operand, _Op).
named(view(World, Context, It), Operand, Value) :-
    acting(pass, view(World, Context, It), resolved(Entry, Number), Text, Index),
    operand(Text, Index, Operand), fixed_value(Entry, Number, (It; none), Operand, Value),
    values(Operand, _Op).
% It found every creature type, on a board that told fewer of them apart.
named(view(World, Context, It), Operand, Type) :-
    acting(pass, view(World, Context, It), resolved(Entry, Number), Text, Index),
    operand(Text, Index, Operand), fixed_value(Entry, Number, (It; none), Operand, others),
    telling_type(Type).

% CR 611.3a: a condition is judged when the effect would begin.
switched_on(World, Effect) :- look(pass, World, _Step, Effect, _Text), closed_set(World, Effect).
switched_on(World, Effect) :-
    open_set(pass, World, Effect, Text, _View), not has_condition(Text).
switched_on(World, Effect) :-
    open_set(pass, World, Effect, Text, View), condition(Text, Condition),
    value(View, Condition, 1), View = view(World, Context, _It),
    not undefined(Context, Condition), not moot(Context, Text).

applies(World, Effect, Object) :-
    look(pass, World, _Step, Effect, _Text), holds_on_to(World, Effect, Object).
applies(World, Effect, Object) :-
    open_set(pass, World, Effect, Text, View), switched_on(World, Effect),
    subject(Text, Selector), selects(View, Selector, Object), not out_of_reach(Effect, Object).

making(pass, View, Effect, Index, Change) :-
    acting(pass, View, Effect, Text, Index), change(Text, Index, Change),
    not skipped(Effect, Text, Index).
instructs(World, Effect, It, Instruction) :-
    instruction(pass, view(World, _Context, It), Effect, Instruction).


#program perform(n).

does(Step, Effect, Object, Instruction) :-
    step(n, Step), instructs(now(Step), Effect, none, Instruction),
    applies(now(Step), Effect, Object).
does(Step, Effect, Object, Instruction) :-
    step(n, Step), instructs(now(Step), Effect, Object, Instruction),
    applies(now(Step), Effect, Object).

removes(Step, Effect, Object, Aspect, Value) :-
    step(n, Step), does(Step, Effect, Object, (clear(Aspect); remove(Aspect, Value))),
    stored_in(now(Step), Aspect, Store), has(Store, Object, Aspect, Value),
    not cannot_be_lost(Aspect, Value, n).
adds(Step, Effect, Object, Aspect, Value) :-
    step(n, Step), does(Step, Effect, Object, add(Aspect, Value)), Aspect != ability,
    not subtype_aspect(Aspect).

% What would really be different afterward.
gains(Step, Effect, Object, Aspect, Value) :-
    step(n, Step), adds(Step, Effect, Object, Aspect, Value),
    stored_in(now(Step), Aspect, Store), not has(Store, Object, Aspect, Value).
loses(Step, Effect, Object, Aspect, Value) :-
    step(n, Step), removes(Step, Effect, Object, Aspect, Value),
    not adds(Step, Effect, Object, Aspect, Value).


#program suppose(n, layer).

world(after(at(Run, n), Effect), Run) :- tried(at(Run, n), Effect).
stored_in(after(Step, Effect), Aspect, after(Step, Effect)) :-
    step(n, Step), tried(Step, Effect), rewritten(layer, Aspect).
stored_in(after(Step, Effect), Aspect, Store) :-
    step(n, Step), tried(Step, Effect), stored_in(now(Step), Aspect, Store),
    not rewritten(layer, Aspect).

would_carry_over(n, after(Step, Effect), Object, Aspect, Value) :-
    step(n, Step), needed(Step, Effect, Aspect, (Value; any)), stored_in(now(Step), Aspect, Store),
    has(Store, Object, Aspect, Value), not loses(Step, Effect, Object, Aspect, Value).


#program enter(n).

has(World, Object, Aspect, Value) :- would_carry_over(n, World, Object, Aspect, Value).
has(after(Step, Effect), Object, Aspect, Value) :-
    step(n, Step), needed(Step, Effect, Aspect, (Value; any)),
    gains(Step, Effect, Object, Aspect, Value).


#program advance(n, layer).

world(now(at(Run, n+1)), Run) :- run(Run).
stored_in(now(at(Run, n+1)), Aspect, now(at(Run, n+1))) :- run(Run), rewritten(layer, Aspect).
stored_in(now(at(Run, n+1)), Aspect, Store) :-
    stored_in(now(at(Run, n)), Aspect, Store), not rewritten(layer, Aspect).

lost(Step, Object, Aspect, Value) :-
    step(n, Step), next(Step, Effect), loses(Step, Effect, Object, Aspect, Value).
carried_over(n+1, Run, Object, Aspect, Value) :-
    rewritten(layer, Aspect), stored_in(now(at(Run, n)), Aspect, Store),
    has(Store, Object, Aspect, Value), not lost(at(Run, n), Object, Aspect, Value).


#program survey(n).

has(now(at(Run, n)), Object, Aspect, Value) :- carried_over(n, Run, Object, Aspect, Value).
has(now(at(Run, n)), Object, Aspect, Value) :-
    next(at(Run, n-1), Effect), gains(at(Run, n-1), Effect, Object, Aspect, Value).
