% Layer 7: power and toughness (CR 613.4, 208).
%
% Sublayers 7c and 7d only leave a `bonus` or a `switched` on the object; the sum is taken on
% demand.
%
% In:  sizing(Asker, World, Object)  counter_size(Kind, Power, Toughness)
% Out: instruction/4
%      size(Asker, World, Object, power | toughness | base_power | base_toughness, Number)

#program word_sizes(pass).

instruction(pass, View, Effect, (clear(Aspect); add(Aspect, Number))) :-
    making(pass, View, Effect, _Index, (define_size(Aspect, Amount); set_size(Aspect, Amount))),
    value(View, Amount, Number).

instruction(pass, View, Effect, add(bonus, bonus(Effect, Index, Side, Number))) :-
    making(pass, View, Effect, Index, modify_size(Side, Amount)), value(View, Amount, Number).

% CR 122.1a: counters add to a creature, or to a creature card in another zone.
counting(pass, View, counters(Object, Kind), Power * Count, Toughness * Count) :-
    making(pass, View, counters(Object, Kind), _Index, count_in(Kind)),
    counter_size(Kind, Power, Toughness), View = view(World, _Context, _It), world(World, Run),
    counters(Run, Object, Kind, Count), stored_in(World, type, Store),
    has(Store, Object, type, "Creature").
instruction(pass, View, Effect, add(bonus, bonus(Effect, 0, power, Power))) :-
    counting(pass, View, Effect, Power, _Toughness).
instruction(pass, View, Effect, add(bonus, bonus(Effect, 0, toughness, Toughness))) :-
    counting(pass, View, Effect, _Power, Toughness).

instruction(pass, View, Effect, add(switched, Effect)) :-
    making(pass, View, Effect, _Index, switch_size).


#program base.

side(power, base_power, toughness; toughness, base_toughness, power).


#program size(pass, stage).

% CR 208.3: a noncreature permanent has no size; a card elsewhere has one only if it is printed.
is_sized(at(pass, stage), World, Object) :-
    sizing(at(pass, stage), World, Object), stored_in(World, type, Store),
    has(Store, Object, type, "Creature").
is_sized(at(pass, stage), World, Object) :-
    sizing(at(pass, stage), World, Object), not zone(Object, "battlefield"),
    stored_in(World, base_power, Store), has(Store, Object, base_power, _Value),
    printed(Object, base_power, _Value2).

% CR 208.5: a creature with no value has 0.
size(at(pass, stage), World, Object, Base, Number) :-
    is_sized(at(pass, stage), World, Object), side(_Side, Base, _Other),
    stored_in(World, Base, Store), has(Store, Object, Base, Number).
size(at(pass, stage), World, Object, Base, 0) :-
    is_sized(at(pass, stage), World, Object), side(_Side, Base, _Other),
    stored_in(World, Base, Store), 0 = { has(Store, Object, Base, _Value) }.

bonus_total(at(pass, stage), World, Object, Side, Total) :-
    is_sized(at(pass, stage), World, Object), side(Side, _Base, _Other),
    stored_in(World, bonus, Store),
    Total = #sum { Number, Effect, Index : has(Store, Object, bonus, bonus(Effect, Index, Side,
        Number)) }.
unswitched(at(pass, stage), World, Object, Side, Number + Total) :-
    bonus_total(at(pass, stage), World, Object, Side, Total), side(Side, Base, _Other),
    size(at(pass, stage), World, Object, Base, Number).

% CR 613.4d: two switches cancel.
is_switched(at(pass, stage), World, Object) :-
    is_sized(at(pass, stage), World, Object), stored_in(World, switched, Store),
    has(Store, Object, switched, _Value),
    Count = #count { Effect : has(Store, Object, switched, Effect) }, Count \ 2 = 1.
size(at(pass, stage), World, Object, Side, Number) :-
    unswitched(at(pass, stage), World, Object, Side, Number),
    not is_switched(at(pass, stage), World, Object).
size(at(pass, stage), World, Object, Other, Number) :-
    unswitched(at(pass, stage), World, Object, Side, Number),
    is_switched(at(pass, stage), World, Object), side(Side, _Base, Other).
