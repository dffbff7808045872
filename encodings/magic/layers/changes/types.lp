% Setting, adding and removing types (CR 205.1, 205.3d, 305.6, 305.7), and likewise colours, names
% and controllers.
%
% In:  making(Pass, View, Effect, Index, Change)  does(Step, Effect, Object, Instruction)
% Out: instruction(Pass, View, Effect, clear(Aspect) | add(Aspect, Value) | remove(Aspect, Value))
%      adds/5 and removes/5, for subtypes

#program base.

% CR 205.3g-q.
correlated(artifact_type, "Artifact"; battle_type, "Battle"; enchantment_type, "Enchantment").
correlated(creature_type, ("Creature"; "Kindred")).
correlated(land_type, "Land"; planeswalker_type, "Planeswalker").
correlated(spell_type, ("Instant"; "Sorcery")).

% CR 305.6.
basic_land_type("Plains", "W"; "Island", "U"; "Swamp", "B"; "Mountain", "R"; "Forest", "G").

% CR 205.1b: what becomes an "artifact creature" keeps its other card types.
sets_type(Text, Type) :- change(Text, _Index, set(type, Values)), item(Values, Type).
only_adds(Text, type) :-
    sets_type(Text, "Artifact"), sets_type(Text, "Creature"), 0 = { is_exception(Text, _Index) },
    not loses_other_types(Text).
loses_other_types(Text) :- change(Text, _Index, clear(type)).
replaces(Text, Index, Aspect, Values) :-
    change(Text, Index, set(Aspect, Values)), Aspect != supertype, not only_adds(Text, Aspect).


#program word_types(pass).

% CR 205.1a, 205.4b, 105.3: what is set replaces what was there. An undefined choice does nothing
% (607.5a).
instruction(pass, View, Effect, add(Aspect, Value)) :-
    making(pass, View, Effect, _Index, (set(Aspect, Values); add(Aspect, Values))),
    named(View, Values, Value).
instruction(pass, View, Effect, clear(Aspect)) :-
    acting(pass, View, Effect, Text, Index), replaces(Text, Index, Aspect, Values),
    named(View, Values, _Value), not skipped(Effect, Text, Index).
instruction(pass, View, Effect, remove(Aspect, Value)) :-
    making(pass, View, Effect, _Index, remove(Aspect, Values)), named(View, Values, Value).
instruction(pass, View, Effect, clear(Aspect)) :- making(pass, View, Effect, _Index, clear(Aspect)).


#program begin(n, layer).

% CR 205.1a: an instant or sorcery stays one.
cannot_be_lost(type, ("Instant"; "Sorcery"), n) :- layer = "4".


#program change_types(n).

retyped(Step, Effect, Object) :-
    step(n, Step), does(Step, Effect, Object, add(Aspect, _Value)), subtype_aspect(Aspect).
retyped(Step, Effect, Object) :-
    step(n, Step), does(Step, Effect, Object, (clear(type); remove(type, _Value))).

type_after(Step, Effect, Object, Type) :-
    step(n, Step), retyped(Step, Effect, Object), does(Step, Effect, Object, add(type, Type)).
type_after(Step, Effect, Object, Type) :-
    step(n, Step), retyped(Step, Effect, Object), stored_in(now(Step), type, Store),
    has(Store, Object, type, Type), not strips_type(Step, Effect, Object, Type).
strips_type(Step, Effect, Object, Type) :-
    step(n, Step), does(Step, Effect, Object, remove(type, Type)).
strips_type(Step, Effect, Object, Type) :-
    step(n, Step), does(Step, Effect, Object, clear(type)), correlated(_Aspect, Type),
    not cannot_be_lost(type, Type, n).
may_hold(Step, Effect, Object, Aspect) :-
    step(n, Step), type_after(Step, Effect, Object, Type), correlated(Aspect, Type).

% CR 205.3d, 205.1a: a subtype needs its card type, to come and to stay.
adds(Step, Effect, Object, Aspect, Subtype) :-
    step(n, Step), does(Step, Effect, Object, add(Aspect, Subtype)),
    may_hold(Step, Effect, Object, Aspect).
removes(Step, Effect, Object, Aspect, Subtype) :-
    step(n, Step), strips_type(Step, Effect, Object, Type), correlated(Aspect, Type),
    not may_hold(Step, Effect, Object, Aspect), stored_in(now(Step), Aspect, Store),
    has(Store, Object, Aspect, Subtype).

% CR 305.7: setting a basic land type takes away the abilities of its text. None is granted yet.
sets_basic_type(Step, Effect, Object) :-
    step(n, Step), step_layer(n, "4"), does(Step, Effect, Object, clear(land_type)),
    does(Step, Effect, Object, add(land_type, Type)), basic_land_type(Type, _Color),
    may_hold(Step, Effect, Object, land_type).
removes(Step, Effect, Object, ability, Instance) :-
    step(n, Step), sets_basic_type(Step, Effect, Object),
    stored_in(now(Step), ability, Store), has(Store, Object, ability, Instance).


#program close(n, layer).

% CR 305.6: the mana abilities of basic land types arrive with layer 4, so layer 6 can remove them.
has(Abilities, Object, ability, ability(land_type, 0, land_mana(Color), none)) :-
    layer = "4", step(n, Step), stored_in(now(Step), ability, Abilities),
    stored_in(now(Step), land_type, Types), has(Types, Object, land_type, Type),
    basic_land_type(Type, Color).
