% What each object is before any effect applies (CR 613.1).
%
% In:  layout(Object, Layout)  card_face(Object, Number, Face)  listed_face(Object, Number)
%      face_value(Face, Aspect, Value)  face_ability(Face, Rank, Ability)
%      puts(Entry, Object, Kind, Count)
% Out: has(now(at(Run, 0)), Object, Aspect, Value)  counters(Run, Object, Kind, Count)
%      printed(Object, Aspect, Value)  located(Run, Zone, Object)
%
% An ability is had as the value ability(Via, Rank, Ability, Parameter). Via says how it came:
% printed, copied(Effect), taken (as text), granted(Effect), borrowed(Effect, From, Via) or
% land_type.

#defined cancels_counters/2. #defined card_face/3. #defined choice/3. #defined controller/2.
#defined copied/4. #defined face_ability/3. #defined face_value/3. #defined has_left/1.
#defined layout/2. #defined leaves/3. #defined listed_face/2. #defined listed_status/2.
#defined listed_zone/2. #defined object/1. #defined outdated/2. #defined owner/2.
#defined parameter/2. #defined present/2. #defined puts/4. #defined settled_word/3.
#defined transforms/2. #defined variable_symbol/2. #defined zone/2.

#program base.

in_play(Object) :- zone(Object, ("battlefield"; "stack")).

% CR 712.8a, 710.2, 715.4, 718.4: elsewhere, a card is its first face.
face_up(Object, Number) :-
    object(Object), listed_face(Object, Listed), in_play(Object), not has_left(Object),
    layout(Object, Layout), Layout = (transform; modal),
    Turns = #count { Event : transforms(Event, Object) }, Number = (Listed + Turns) \ 2.
face_up(Object, Turns \ 2) :-
    has_left(Object), zone(Object, "battlefield"), layout(Object, (transform; modal)),
    Turns = #count { Event : transforms(Event, Object), not outdated(Event, Object) }.
face_up(Object, Number) :-
    listed_face(Object, Number), in_play(Object), not has_left(Object),
    layout(Object, (flip; adventure; prototype; split)).
shows(Object, Face) :- face_up(Object, Number), card_face(Object, Number, Face).
shows(Object, Face) :- card_face(Object, 0, Face), 0 = { face_up(Object, _Number) }.

% CR 709.4: a split card is both its halves.
shows(Object, Face) :-
    layout(Object, split), card_face(Object, _Number, Face), 0 = { face_up(Object, _Number2) }.

status(Object, "transformed") :- layout(Object, transform), face_up(Object, 1).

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

printed(Object, owner, Player) :- owner(Object, Player).
printed(Object, zone, Zone) :- zone(Object, Zone).

% CR 110.2, 108.4a: outside the battlefield and the stack, its owner stands for a controller.
keeps_controller(Object) :- in_play(Object), not has_left(Object).
printed(Object, controller, Player) :- keeps_controller(Object), controller(Object, Player).
printed(Object, controller, Player) :- owner(Object, Player), not keeps_controller(Object).

has(now(at(Run, 0)), Object, Aspect, Value) :- present(Run, Object), printed(Object, Aspect, Value).
has(now(at(Run, 0)), Entry, wording, (Word, Now)) :-
    present(Run, Entry), settled_word(Entry, Word, Now).

located(Run, Zone, Object) :- present(Run, Object), zone(Object, Zone).

% CR 306.5b, 310.4b: it entered with the loyalty or defense that it had then, unless listed
% otherwise.
entered_as(Object, Face) :- copied(Object, _Index, _It, Face), object(Object).
entered_as(Object, Face) :-
    listed_face(Object, Number), card_face(Object, Number, Face),
    0 = { copied(Object, _Index, _It, _Face) }.
entry_counter(loyalty, "loyalty"; defense, "defense").
adds_counters(Object, Object, Kind, Count) :-
    entered_as(Object, Face), entry_counter(Aspect, Kind), face_value(Face, Aspect, Count),
    listed_zone(Object, "battlefield"), 0 = { puts(Object, Object, Kind, _Count) },
    not listed_status(Object, "face_down").
adds_counters(Event, Object, Kind, Count) :-
    leaves(Event, Object, "battlefield"), shows(Object, Face), entry_counter(Aspect, Kind),
    face_value(Face, Aspect, Count).
adds_counters(Entry, Object, Kind, Count) :- puts(Entry, Object, Kind, Count).

% CR 704.5q: the scarcer kind goes, and as many of the other. No counter comes after this event.
opposed("+1/+1", "-1/-1"; "-1/-1", "+1/+1").
before_cancelling(Object, Kind, Total) :-
    cancels_counters(_Event, Object), opposed(Kind, _Other),
    Total = #sum { Count, Entry : puts(Entry, Object, Kind, Count), not outdated(Entry, Object) }.
cancelled(Object, Kind, all) :-
    opposed(Kind, Other), before_cancelling(Object, Kind, Count),
    before_cancelling(Object, Other, Pairs), Count <= Pairs.
cancelled(Object, Kind, pairs(Pairs)) :-
    opposed(Kind, Other), before_cancelling(Object, Kind, Count),
    before_cancelling(Object, Other, Pairs), Count > Pairs.

% CR 122.2: counters do not follow an object to another zone.
put_on(Run, Entry, Object, Kind, Count) :-
    adds_counters(Entry, Object, Kind, Count), present(Run, Entry), present(Run, Object),
    not outdated(Entry, Object), Count > 0, not cancelled(Object, Kind, all).
counters(Run, Object, Kind, Total) :-
    put_on(Run, _Entry, Object, Kind, _Count), Total > 0,
    Total = #sum { Count, Entry : put_on(Run, Entry, Object, Kind, Count);
                   -Pairs : cancelled(Object, Kind, pairs(Pairs)) }.
has(now(at(Run, 0)), Object, counter, Kind) :- put_on(Run, _Entry, Object, Kind, _Count).
