% What a ruling may claim or compare with, besides the final characteristics.
%
% Out: early(When, Object, Aspect, Value)   as `printed`, or `copiable`: after layer 1 (CR 613.2c)
%      final_status(Object, Status)  final_counters(Object, Kind, Count)  final_damage(Object, Amount)

#program report.

told_early(Aspect) :- copiable(Aspect).
told_early(zone; owner; controller).

had(printed, Object, Aspect, Value) :- told_early(Aspect), has(now(at(_Run, 0)), Object, Aspect, Value).
had(copiable, Object, Aspect, Value) :-
    told_early(Aspect), closed("1b", Number), step(Number, Step),
    stored_in(now(Step), Aspect, Store), has(Store, Object, Aspect, Value).

% CR 604.3: devoid and the like say what a card's colour is, in place of its cost.
defines_color(Object, Change) :-
    had(printed, Object, ability, ability(_Via, _Rank, Ability, _Parameter)),
    ability_effect(Ability, _Index, Text), defining(Text), change(Text, _Index2, Change),
    1 = { Change = clear(color); Change = set(color, Words) : values(Words, _Op) }.
overruled(printed, Object, color) :- defines_color(Object, _Change).
early(printed, Object, color, Color) :- defines_color(Object, set(color, Words)), item(Words, Color).

early(When, Object, Aspect, Value) :-
    had(When, Object, Aspect, Value), not overruled(When, Object, Aspect).
early(When, Object, power, Number) :- had(When, Object, base_power, Number).
early(When, Object, toughness, Number) :- had(When, Object, base_toughness, Number).

% CR 305.6: a basic land type comes with its mana ability.
early(When, Object, ability, ability(land_type, 0, land_mana(Color), none);
      When, Object, mana, Color) :-
    had(When, Object, land_type, Type), basic_land_type(Type, Color).
early(When, Object, mana, Color) :-
    had(When, Object, ability, ability(_Via, _Rank, Ability, _Parameter)),
    adds_mana(Ability, Values), values(Values, literal), item(Values, Color).

final_status(Object, Status) :- status(Object, Status), Status = ("tapped"; "token"; "face_down").
final_counters(Object, Kind, Count) :- counters(_Run, Object, Kind, Count), object(Object).
final_damage(Object, Amount) :- marked_damage(Object, Amount).

#show early/4.  #show final_status/2.  #show final_counters/3.  #show final_damage/2.
