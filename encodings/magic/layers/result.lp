% Each object's characteristics after the last step.
%
% Out: final_world(Run, World)  final(Run, Object, Aspect, Value)  asks_at_last
%      with the aspects of worlds.lp, and power, toughness, mana and attached_to

#program finish(n).

final_world(Run, now(at(Run, n))) :- run(Run).

reported(name; mana_value; color; supertype; type; ability; controller; owner; zone; wording).
reported(Aspect) :- subtype_aspect(Aspect).
final(Run, Object, Aspect, Value) :-
    final_world(Run, World), reported(Aspect), stored_in(World, Aspect, Store),
    has(Store, Object, Aspect, Value).
final(Run, Object, attached_to, Host) :-
    present(Run, Object), attached(Object, Host), present(Run, Host).
final(Run, Object, attached_to, Player) :-
    present(Run, Object), attached(Object, Player), seat(Player, _Seat).


% Left out by a search whose claim needs no layer after the fifth.
#program inspect.

mana_source(Run, Object, view(World, ability_of(Object, Via), none), Values) :-
    final_world(Run, World), final(Run, Object, ability, ability(Via, _Rank, Ability, _Parameter)),
    adds_mana(Ability, Values).
final(Run, Object, mana, Color) :-
    mana_source(Run, Object, _View, Values), values(Values, literal), item(Values, Color).
final(Run, Object, mana, Color) :-
    final(Run, Object, ability, ability(_Via, _Rank, land_mana(Color), _Parameter)).
asked(final, View, Values) :- mana_source(_Run, _Object, View, Values), not values(Values, literal).

% For the driver: most boards leave nothing more to work out.
asks_at_last :- asked(final, _View, _Node).

sizing(at(report, 0), World, Object) :-
    final_world(Run, World), located(Run, _Zone, Object), closed("7d", _Number).


#program report.

final(Run, Object, mana, Color) :-
    mana_source(Run, Object, View, Values), named(View, Values, Color).
final(Run, Object, Quantity, Number) :-
    final_world(Run, World), size(at(report, 0), World, Object, Quantity, Number).

% CR 614.12: the abilities of its own that change how it enters are those that it would still have.
final(Run, Object, enters, Way) :-
    status(Object, "entering"),
    final(Run, Object, ability, ability(_Via, _Rank, Ability, _Parameter)),
    changes_entry(Ability, Way), not unpaid(Object, Ability).
unpaid(Object, Ability) :-
    never_paid(Object, Name), cost_fact(Name, Keyword), kind(Ability, keyword(Keyword)),
    not has_status(Object, Name).

% CR 306.5b, 310.4b, 714.3a: such an ability comes with a type. It is not of the rules text, so
% 305.7 leaves it, but it goes with "all abilities".
final(Run, Object, enters, "with_counters") :-
    status(Object, "entering"), not loses_intrinsic(Run, Object),
    final(Run, Object, (type; enchantment_type), ("Planeswalker"; "Battle"; "Saga")).
loses_intrinsic(Run, Object) :-
    status(Object, "entering"), step_layer(Number, "6"), next(at(Run, Number), Effect),
    does(at(Run, Number), Effect, Object, lose((any; nonmana), any)).
