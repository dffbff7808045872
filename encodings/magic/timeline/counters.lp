% The counters on objects and players (CR 122).
%
% In:  puts(Entry, Holder, Kind, Count)  cancels_counters(Event, Object)
% Out: counters_put/4  counters_removed/3  counters_by_type/3

#program base.

% CR 306.5b, 310.4b, 714.3a: it entered with the counters of its type, unless listed otherwise.
entered_as(Object, Face) :-
    copied(Object, _Index, _It, Face), object(Object), 0 = { token_began(Object, _Number) }.
entered_as(Token, Face) :- token_began(Token, Number), token_face(Token, Number, Face).
entered_as(Object, Face) :-
    listed_face(Object, Number), card_face(Object, Number, Face),
    0 = { copied(Object, _Index, _It, _Face) }.
enters_with(Face, "loyalty", Count) :- face_value(Face, loyalty, Count).
enters_with(Face, "defense", Count) :- face_value(Face, defense, Count).
enters_with(Face, "lore", 1) :- face_value(Face, enchantment_type, "Saga").
enters_by_type(Object, Object, Kind, Count) :-
    entered_as(Object, Face), enters_with(Face, Kind, Count), listed_zone(Object, "battlefield"),
    not earlier(Object), not listed_status(Object, "face_down").
enters_by_type(Event, Object, Kind, Count) :-
    leaves(Event, Object, "battlefield"), arrives_as(Object, Face), enters_with(Face, Kind, Count),
    not began_face_down(Object).
arrives_as(Object, Face) :-
    entered_as(Object, Face), resolves(_Event, Object), not renewed(Object).
arrives_as(Object, Face) :- shows(Object, Face), renewed(Object).

listed_otherwise(Object, Object, Kind) :- puts(Object, Object, Kind, _Count).
listed_otherwise(Object, Object, "lore") :- puts(_Entry, Object, "lore", _Count).
counters_by_type(Entry, Object, Kind) :-
    enters_by_type(Entry, Object, Kind, _Count), not listed_otherwise(Entry, Object, Kind),
    not outdated(Entry, Object).
counters_put(Entry, Object, Kind, Count) :-
    enters_by_type(Entry, Object, Kind, Count), counters_by_type(Entry, Object, Kind).

% CR 122.2: counters do not follow an object to another zone.
counters_put(Entry, Holder, Kind, Count) :-
    puts(Entry, Holder, Kind, Count), not outdated(Entry, Holder), not cancelled(Holder, Kind).

% CR 704.5q: the scarcer kind goes, and as many of the other. No counter comes after this event.
opposed("+1/+1", "-1/-1"; "-1/-1", "+1/+1").
before_cancelling(Object, Kind, Total) :-
    cancels_counters(_Event, Object), opposed(Kind, _Other),
    Total = #sum { Count, Entry : puts(Entry, Object, Kind, Count), not outdated(Entry, Object) }.
cancelled(Object, Kind) :-
    opposed(Kind, Other), before_cancelling(Object, Kind, Count),
    before_cancelling(Object, Other, Pairs), Count <= Pairs.
counters_removed(Object, Kind, Pairs) :-
    opposed(Kind, Other), before_cancelling(Object, Kind, Count),
    before_cancelling(Object, Other, Pairs), Count > Pairs.
