% Gaining, losing and being unable to have abilities (CR 113.10, 113.11, 613.1f).
%
% In:  ability_kind(Ability, Kind)    activated, triggered, loyalty, mana or keyword(Name)
% Out: kind(Ability, Kind)            with `any` and `nonmana`
%      instruction/4, adds/5 and removes/5, for abilities

#program base.

#const most_instances = 1000.

% The abilities that the rules make: of a basic land type, a keyword counter, a cloaked card or a
% suspected creature.
parameter(land_mana(Color), none) :- basic_land_type(_Type, Color).
kind(land_mana(Color), (activated; mana)) :- basic_land_type(_Type, Color).
parameter(keyword(Name), none) :- change(_Text, _Index, count_keyword(Name)).
parameter(keyword("ward"), none).
parameter(Ability, none) :- change(being(_Name), _Index, gain(Ability, none)).
kind(keyword(Name), keyword(Name)) :- parameter(keyword(Name), _Parameter).
kind(keyword(Name), triggered) :- parameter(keyword(Name), _Parameter), Name = ("ward"; "exalted").

kind(Ability, Kind) :- ability_kind(Ability, Kind).
kind(Ability, any) :- parameter(Ability, _Parameter).
kind(Ability, nonmana) :-
    parameter(Ability, _Parameter), not ability_kind(Ability, mana), not of_land(Ability).
of_land(land_mana(Color)) :- basic_land_type(_Type, Color).


#program word_abilities(pass).

gaining(pass, View, Effect, Index, Ability, none) :-
    making(pass, View, Effect, Index, gain(Ability, none)).
gaining(pass, View, Effect, Index, Ability, Parameter) :-
    making(pass, View, Effect, Index, gain(Ability, Values)), named(View, Values, Parameter),
    View = view(_World, Context, _It), not cannot_give(Context, Ability).
instruction(pass, View, Effect,
        add(ability, ability(granted(Effect), Index, Ability, Parameter))) :-
    gaining(pass, View, Effect, Index, Ability, Parameter), not copying(pass, View, Effect).

% CR 122.1b: each keyword counter gives an instance.
instruction(pass, View, Effect,
        add(ability, ability(granted(Effect), 1..Count, keyword(Kind), none))) :-
    making(pass, View, Effect, _Index, count_keyword(Kind)), Effect = counters(Object, Kind),
    View = view(World, _Context, _It), world(World, Run), counters(Run, Object, Kind, Count),
    Count <= most_instances.

% A Variant is one parameter of a keyword, or `any`.
variant(View, none, any) :-
    making(pass, View, _Effect, _Index, (lose(_Kind, none); forbid(_Kind2, none);
        borrow(_Lenders, _Kind3, none))).
variant(View, Values, Parameter) :-
    making(pass, View, _Effect, _Index, (lose(_Kind, Values); forbid(_Kind2, Values);
        borrow(_Lenders, _Kind3, Values))),
    named(View, Values, Parameter).

instruction(pass, View, Effect, lose(Kind, Variant)) :-
    making(pass, View, Effect, _Index, (lose(Kind, Values); forbid(Kind, Values))),
    variant(View, Values, Variant).
instruction(pass, View, Effect, add(barred, (Kind, Variant))) :-
    making(pass, View, Effect, _Index, forbid(Kind, Values)), variant(View, Values, Variant).

instruction(pass, View, Effect,
        add(ability, ability(borrowed(Effect, From, Via), Rank, Ability, Parameter))) :-
    making(pass, View, Effect, _Index, borrow(Lenders, Kind, Values)), named(View, Lenders, From),
    View = view(World, _Context, _It), stored_in(World, ability, Store),
    has(Store, From, ability, ability(Via, Rank, Ability, Parameter)), kind(Ability, Kind),
    variant(View, Values, (any; Parameter)).


#program change_abilities(n).

% CR 113.10b: every instance goes.
removes(Step, Effect, Object, ability, ability(Via, Rank, Ability, Parameter)) :-
    step(n, Step), does(Step, Effect, Object, lose(Kind, Variant)),
    stored_in(now(Step), ability, Store),
    has(Store, Object, ability, ability(Via, Rank, Ability, Parameter)), kind(Ability, Kind),
    Variant = (any; Parameter).

% CR 113.11: "can't have" wins, whatever the timestamps.
is_barred(Step, Object, Ability, Parameter) :-
    step(n, Step), stored_in(now(Step), barred, Store), has(Store, Object, barred, (Kind, Variant)),
    does(Step, _Effect, Object, add(ability, ability(_Via, _Rank, Ability, Parameter))),
    kind(Ability, Kind), Variant = (any; Parameter).
adds(Step, Effect, Object, ability, ability(Via, Rank, Ability, Parameter)) :-
    step(n, Step), does(Step, Effect, Object, add(ability, ability(Via, Rank, Ability, Parameter))),
    not is_barred(Step, Object, Ability, Parameter).
