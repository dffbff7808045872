% Layer 1: copying (CR 707), merging (730) and being face down (708).
%
% In:  copied(Entry, Index, It, Face)   the copiable values that the effect found (707.2b)
%      chose_to_copy(Object, Face)      those that its static copy effect gives (707.2c)
%      only_if_type(Text, Index, Type)  only_if_fact(Text, Index, Name)
%      only_without(Text, Index, Kind)
% Out: instruction/4  copying(Pass, View, Effect)  skipped(Effect, Text, Index)

#program base.

% CR 707.8a: a double-faced token copies what the face that is up has copied.
copies(Entry, Number, It, Face) :-
    copied(Entry, Number, It, Face), 0 = { token_shows(Entry, _Side) }.
copies(Token, 0, none, Face) :- token_shows(Token, Side), token_face(Token, Side, Face).

% CR 707.9f: an exception may hold only for a copy of some type.
skipped(resolved(Entry, Number), Text, Index) :-
    makes(Entry, Number, Text), only_if_type(Text, Index, Type), copies(Entry, Number, _It, Face),
    not face_value(Face, type, Type).
skipped(resolved(Entry, Number), Text, Index) :-
    makes(Entry, Number, Text), only_without(Text, Index, Kind), copies(Entry, Number, _It, Face),
    face_ability(Face, _Rank, Ability), kind(Ability, Kind).

% Or only for an object that entered in some way, as by embalm.
skipped(resolved(Entry, Number), Text, Index) :-
    makes(Entry, Number, Text), only_if_fact(Text, Index, Name), not has_status(Entry, Name).

% CR 707.9b-d: what an exception sets or keeps is not copied, nor is an ability that would define
% it.
overrides(Effect, Aspect) :-
    excepts(Effect, (set(Aspect, _Values); clear(Aspect); keep(Aspect); set_size(Aspect, _Amount))),
    Aspect != supertype.
overrides(Effect, mana_value) :- excepts(Effect, clear(mana_cost)).
excepts(resolved(Entry, Number), Change) :-
    makes(Entry, Number, Text), is_exception(Text, Index), change(Text, Index, Change),
    not skipped(resolved(Entry, Number), Text, Index).
omits(Effect, Aspect, Value) :- excepts(Effect, remove(Aspect, Values)), item(Values, Value).

defines_aspect(Ability, Aspect) :-
    ability_effect(Ability, _Index, Text), defining(Text), changes_aspect(Text, _Index2, Aspect).
defines_aspect(Ability, Aspect) :-
    ability_effect(Ability, _Index, Text), defining(Text),
    change(Text, _Index2, define_size(Aspect, _Amount)).
omits(Effect, ability, Ability) :- overrides(Effect, Aspect), defines_aspect(Ability, Aspect).
omits(Effect, ability, Ability) :- excepts(Effect, lose(Kind, _Values)), kind(Ability, Kind).

% CR 202.3d.
doors_cost(Face, Object, Value) :-
    face_value(Face, half, (0, _Left)), object(Object),
    Value = #sum { Cost, Number : unlocked(Object, Number), face_value(Face, half, (Number, Half)),
                   face_value(Half, mana_value, Cost) }.

% An exception's abilities come after those of the original.
#const after_printed = 1000.


#program word_copies(pass).

% CR 208.2b: a size that is chosen as it enters works as an exception does, with nothing copied.
copying(pass, View, Effect) :- making(pass, View, Effect, _Index, (copy; enter_as)).
original(pass, View, resolved(Entry, Number), Change, Face) :-
    making(pass, View, resolved(Entry, Number), _Index, Change),
    Change = (copy; merge(over); merge(under); text_box), View = view(_World, _Context, It),
    copies(Entry, Number, (It; none), Face).

original(pass, View, Effect, copy, Face) :-
    acting(pass, View, Effect, Text, _Index), face_down_as(Text, Face).
original(pass, View, static(Aura, printed, Rank, Index), copy, Face) :-
    chose_to_copy(Aura, Face), making(pass, View, static(Aura, printed, Rank, Index), _Index, copy).

% CR 707.2.
instruction(pass, View, Effect, clear(Aspect)) :-
    original(pass, View, Effect, copy, _Face), copiable(Aspect), not excepts(Effect, keep(Aspect)).
instruction(pass, View, Effect, add(Aspect, Value)) :-
    original(pass, View, Effect, (copy; merge(over)), Face), face_value(Face, Aspect, Value),
    not overrides(Effect, Aspect), not omits(Effect, Aspect, Value).
instruction(pass, View, Effect, add(ability, ability(copied(Effect), Rank, Ability, Parameter))) :-
    original(pass, View, Effect, _Change, Face), face_ability(Face, Rank, Ability),
    parameter(Ability, Parameter), not omits(Effect, ability, Ability).

% CR 709.5: a copy of a Room has what the doors say that are unlocked on the copy itself.
opens(pass, View, Effect, Half) :-
    original(pass, View, Effect, copy, Face), face_value(Face, half, (Number, Half)),
    View = view(_World, _Context, It), unlocked(It, Number).
instruction(pass, View, Effect, add(Aspect, Value)) :-
    opens(pass, View, Effect, Half), of_door(Aspect), face_value(Half, Aspect, Value),
    not overrides(Effect, Aspect).
instruction(pass, View, Effect, add(ability, ability(copied(Effect), Rank, Ability, Parameter))) :-
    opens(pass, View, Effect, Half), face_ability(Half, Rank, Ability),
    parameter(Ability, Parameter), not omits(Effect, ability, Ability).
instruction(pass, View, Effect, add(mana_value, Value)) :-
    original(pass, View, Effect, copy, Face), View = view(_World, _Context, It),
    doors_cost(Face, It, Value), not overrides(Effect, mana_value).

% CR 202.3a: with no mana cost, its mana value is 0.
instruction(pass, View, Effect, add(mana_value, 0)) :-
    copying(pass, View, Effect), excepts(Effect, clear(mana_cost)).

% CR 707.9a: an ability that the copy gains is copiable too.
instruction(pass, View, Effect,
        add(ability, ability(copied(Effect), after_printed + Index, Ability, Parameter))) :-
    copying(pass, View, Effect), gaining(pass, View, Effect, Index, Ability, Parameter).

% CR 730.2a, 702.140e: it is its topmost card, with the abilities of all.
instruction(pass, View, Effect, clear(Aspect)) :-
    original(pass, View, Effect, merge(over), _Face), copiable(Aspect), Aspect != ability.
instruction(pass, View, resolved(Entry, Number), clear(ability)) :-
    original(pass, View, resolved(Entry, Number), merge(over), _Face), hides(Entry).

% CR 708.2a, 406.3a: a nameless 2/2 creature, or in exile nothing at all. 702.168a, 701.58a: ward.
instruction(pass, View, Effect, clear(Aspect)) :-
    making(pass, View, Effect, _Index, turn_face_down), copiable(Aspect).
instruction(pass, View, Effect, add(mana_value, 0)) :-
    making(pass, View, Effect, _Index, turn_face_down).
instruction(pass, View, face_down(Object),
        (add(type, "Creature"); add(base_power, 2); add(base_toughness, 2))) :-
    making(pass, View, face_down(Object), _Index, turn_face_down), in_play(Object).
instruction(pass, View, face_down(Object),
        add(ability, ability(printed, 0, keyword("ward"), none))) :-
    making(pass, View, face_down(Object), _Index, turn_face_down), status(Object, "cloaked").
