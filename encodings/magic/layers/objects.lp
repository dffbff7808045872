% What each object is before any effect applies (CR 613.1).
%
% In:  the position  shows(Object, Face)  face_value(Face, Aspect, Value)
%      face_ability(Face, Rank, Ability)
% Out: has(now(at(Run, 0)), Object, Aspect, Value)  counters(Run, Holder, Kind, Count)
%      present(Run, Entry)  printed(Object, Aspect, Value)  located(Run, Zone, Object)
%      never_paid(Object, Name)  partners(Object, Other)  and the statuses that follow from the rest
%
% An ability is had as the value ability(Via, Rank, Ability, Parameter). Via says how it came:
% printed, copied(Effect), taken (as text), granted(Effect), borrowed(Effect, From, Via) or
% land_type.

#program base.

present(Run, Entry) :- run(Run), listed(Entry, _Place), not absent(Run, Entry), not ceased(Entry).

% CR 709.5: a Room has its type line, whatever its doors say. Both halves are copiable.
printed(Object, half, (Number, Face)) :- room(Object), card_face(Object, Number, Face).
printed(Object, Aspect, Value) :-
    room(Object), card_face(Object, 0, Face), face_value(Face, Aspect, Value),
    not of_door(Aspect), Aspect != mana_value.
of_door(name; mana_cost; color).

% CR 730.2d: a merged permanent is a token only if its topmost component is.
status(Object, "token") :- token(Object), 0 = { covers(_Entry, Object) }.
status(Object, "attached") :- attached(Object, _Host).
partners(Object, Other; Other, Object) :- paired(Object, Other).
status(Object, "paired") :- partners(Object, _Other).
status(Object, "transformed") :-
    layout(Object, transform), face_up(Object, 1), 0 = { token_shows(Object, _Number) }.
status(Token, "transformed") :- token_shows(Token, 1), not layout(Token, modal).

% CR 702.176a: time counters are taken to show that this cost was paid, where it can have been.
cost_fact("impending_cost_paid", "impending").
may_have_paid(Object, Name) :-
    cost_fact(Name, Keyword), kind(Ability, keyword(Keyword)), not not_cast(Object),
    printed(Object, ability, ability(_Via, _Rank, Ability, _Parameter)), not source(Object, Object).
never_paid(Object, Name) :-
    cost_fact(Name, Keyword), kind(_Ability, keyword(Keyword)), object(Object),
    not may_have_paid(Object, Name).

% CR 710.1c: flipping changes neither the mana cost nor the colour.
from_front(Object, (mana_cost; color)) :- layout(Object, flip).
printed(Object, Aspect, Value) :-
    from_front(Object, Aspect), card_face(Object, 0, Face), face_value(Face, Aspect, Value).
printed(Object, Aspect, Value) :-
    shows(Object, Face), face_value(Face, Aspect, Value), Aspect != mana_value,
    not from_front(Object, Aspect).

% CR 202.3b, 202.3d: a transformed permanent has its front's mana value; halves add up.
cost_value(Object, Value) :-
    layout(Object, (transform; flip)), card_face(Object, 0, Face),
    face_value(Face, mana_value, Value).
cost_value(Object, Value) :-
    layout(Object, (normal; modal; adventure; prototype)), shows(Object, Face),
    face_value(Face, mana_value, Value).
cost_value(Object, Value) :-
    layout(Object, split),
    Value = #sum { Half, Face : shows(Object, Face), face_value(Face, mana_value, Half) }.

% CR 202.3e: X counts only on the stack.
printed(Object, mana_value, Value) :- cost_value(Object, Value), not has_x(Object).
has_x(Object) :- zone(Object, "stack"), choice(Object, "x", _Number).
printed(Object, mana_value, Value + Number * Symbols) :-
    has_x(Object), cost_value(Object, Value), choice(Object, "x", Number),
    Symbols = #count { Face, Place : shows(Object, Face), variable_symbol(Face, Place) }.

printed(Object, ability, ability(printed, Rank, Ability, Parameter)) :-
    shows(Object, Face), face_ability(Face, Rank, Ability), parameter(Ability, Parameter).

% CR 730.3: a card that has parted from a merged permanent had that permanent's owner.
owner(Entry, Player) :- merges(Entry, Host), zone(Entry, _Zone), owner(Host, Player).
printed(Object, owner, Player) :- owner(Object, Player).
printed(Object, zone, Zone) :- zone(Object, Zone).

% CR 110.2, 108.4a: outside the battlefield and the stack, its owner stands for a controller.
keeps_controller(Object) :- default_controller(Object, _Player).
printed(Object, controller, Player) :- default_controller(Object, Player).
printed(Object, controller, Player) :- owner(Object, Player), not keeps_controller(Object).

has(now(at(Run, 0)), Object, Aspect, Value) :- present(Run, Object), printed(Object, Aspect, Value).
has(now(at(Run, 0)), Entry, wording, (Word, Now)) :-
    present(Run, Entry), fixed_word(Entry, Word, Now).

located(Run, Zone, Object) :- present(Run, Object), zone(Object, Zone).

put_on(Run, Entry, Object, Kind, Count) :-
    counters_put(Entry, Object, Kind, Count), present(Run, Entry), present(Run, Object), Count > 0.
counters(Run, Object, Kind, Total) :-
    put_on(Run, _Entry, Object, Kind, _Count), Total > 0,
    Total = #sum { Count, Entry : put_on(Run, Entry, Object, Kind, Count);
                   -Removed : counters_removed(Object, Kind, Removed) }.
counters(Run, Player, Kind, Total) :-
    run(Run), seat(Player, _Seat), counters_put(_Entry, Player, Kind, _Count),
    Total = #sum { Count, Entry : counters_put(Entry, Player, Kind, Count), not absent(Run, Entry) }.
has(now(at(Run, 0)), Object, counter, Kind) :- put_on(Run, _Entry, Object, Kind, _Count).
