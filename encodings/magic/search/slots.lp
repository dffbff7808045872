% Entries that a search chooses. A slot is an ordinary entry whose inputs are those of the filling
% that it holds; all else about it follows by the rules, as for a listed entry. Only slots have
% steps, so a large pool of fillings stays cheap. `verify`, `generate` and `audit` each say where a
% slot is listed.
%
% In:  fits(Slot, Filling)
%      would_state(Filling, Input)      an input of input.lp about an entry
%      filling_id(Filling, Id)          what those inputs, and other fillings', call that entry
%      filling(Filling, Number)         of the fillings with one Number, one at most is used
%      interchangeable(Slot, Next)      they fit the same fillings
%      takes_host(Filling)  host(Host)   it may be attached to any Host
% Out: slot(Slot)  holds(Slot, Filling)  filled(Slot)  seeks_host(Slot)  lands_on(Slot, Host)
%      stands_for(Entry, Id)

#program base.

searching.

slot(Slot) :- fits(Slot, _Filling).
{ holds(Slot, Filling) : fits(Slot, Filling) } 1 :- slot(Slot).
filled(Slot) :- holds(Slot, _Filling).
:-
    filling(_Filling, Number),
    2 { holds(Slot, Filling) : fits(Slot, Filling), filling(Filling, Number) }.

% Interchangeable slots fill from the first, in the order of their fillings.
at_least(Slot, Number) :-
    interchangeable(Slot, _Next), holds(Slot, Filling), filling(Filling, Number).
at_least(Slot, Number - 1) :- at_least(Slot, Number), Number > 0.
:- interchangeable(Slot, Next), filled(Next), not filled(Slot).
:-
    interchangeable(Slot, Next), holds(Next, Filling), filling(Filling, Number),
    at_least(Slot, Number).

seeks_host(Slot) :- holds(Slot, Filling), takes_host(Filling).
{ lands_on(Slot, Host) : host(Host), Host != Slot } 1 :- seeks_host(Slot).
attaches(Slot, Slot, Host) :- lands_on(Slot, Host).

stands_for(Slot, Id) :- holds(Slot, Filling), filling_id(Filling, Id).
stands_for(Entry, Entry) :- listed(Entry, _Place), not slot(Entry).
stands_for(Player, Player) :- seat(Player, _Seat).
stands_for(none, none; nothing, nothing).

given(Slot, Input) :- holds(Slot, Filling), would_state(Filling, Input).

% One rule for each input about an entry, in the order of input.lp. A test fails if one is missing.
object(Slot) :- given(Slot, object(_Id)).
layout(Slot, Layout) :- given(Slot, layout(_Id, Layout)).
card_face(Slot, Number, Face) :- given(Slot, card_face(_Id, Number, Face)).
listed_face(Slot, Number) :- given(Slot, listed_face(_Id, Number)).
listed_zone(Slot, Zone) :- given(Slot, listed_zone(_Id, Zone)).
listed_status(Slot, Status) :- given(Slot, listed_status(_Id, Status)).
owner(Slot, Player) :- given(Slot, owner(_Id, Player)).
controller(Slot, Player) :- given(Slot, controller(_Id, Player)).
damage(Slot, Amount) :- given(Slot, damage(_Id, Amount)).
stated(Slot, Name, Number) :- given(Slot, stated(_Id, Name, Number)).
choice(Slot, Key, Value) :- given(Slot, choice(_Id, Key, Value)), Key != "object".
choice(Slot, "object", Object) :- given(Slot, choice(_Id, "object", Id)), stands_for(Object, Id).
exiled_with(Slot, Object) :- given(Slot, exiled_with(_Id, Id)), stands_for(Object, Id).
paired_with(Slot, Object) :- given(Slot, paired_with(_Id, Id)), stands_for(Object, Id).
attaches(Slot, Object, Host) :-
    given(Slot, attaches(_Id, Id, HostId)), stands_for(Object, Id), stands_for(Host, HostId).
puts(Slot, Holder, Kind, Count) :- given(Slot, puts(_Id, Id, Kind, Count)), stands_for(Holder, Id).

source(Slot, Object) :- given(Slot, source(_Id, Id)), stands_for(Object, Id).
source_granted_by(Slot, Object) :- given(Slot, source_granted_by(_Id, Id)), stands_for(Object, Id).
makes(Slot, Index, Text) :- given(Slot, makes(_Id, Index, Text)).
target(Slot, Index, Number, Target) :-
    given(Slot, target(_Id, Index, Number, Id)), stands_for(Target, Id).
fixed(Slot, Index) :- given(Slot, fixed(_Id, Index)).
fixed_object(Slot, Index, Object) :-
    given(Slot, fixed_object(_Id, Index, Id)), stands_for(Object, Id).
fixed_value(Slot, Index, It, Node, Value) :-
    given(Slot, fixed_value(_Id, Index, Id, Node, Value)), stands_for(It, Id).
fixed_word(Slot, Word, Now) :- given(Slot, fixed_word(_Id, Word, Now)).
copied(Slot, Index, It, Face) :- given(Slot, copied(_Id, Index, Id, Face)), stands_for(It, Id).
copied_reverse(Slot, Number, Face) :- given(Slot, copied_reverse(_Id, Number, Face)).
chose_to_copy(Slot, Face) :- given(Slot, chose_to_copy(_Id, Face)).
ended_for(Slot, Index, Object) :- given(Slot, ended_for(_Id, Index, Id)), stands_for(Object, Id).
end_is_stated(Slot, Index) :- given(Slot, end_is_stated(_Id, Index)).

leaves(Slot, Object, Zone) :- given(Slot, leaves(_Id, Id, Zone)), stands_for(Object, Id).
turns(Slot, Object, Way) :- given(Slot, turns(_Id, Id, Way)), stands_for(Object, Id).
transforms(Slot, Object) :- given(Slot, transforms(_Id, Id)), stands_for(Object, Id).
cancels_counters(Slot, Object) :- given(Slot, cancels_counters(_Id, Id)), stands_for(Object, Id).
ends_turn(Slot) :- given(Slot, ends_turn(_Id)).

#show holds/2.
