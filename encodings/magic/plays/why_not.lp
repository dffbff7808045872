% For `explain`: the triggers and replacement effects that an event came near, and what it lacked.
%
% In:  explaining
% Out: tells(missed(Event, Object, Clause, Why))

#program act.

is_told_of(trigger; replacement; prevention) :- explaining.
tells(missed(Event, Object, Clause, part(Role))) :-
    misses(Watcher, _Pattern, Event, Role), in_force(Watcher, Clause), clause_kind(Clause, Kind),
    is_told_of(Kind), belongs_to(Watcher, Object), 0 = { fits(Watcher, _Other, Event) }.
tells(missed(Event, Object, Clause, marks)) :-
    may_match(_Round, Watcher, Pattern, Event), mismarked(Pattern, Event),
    in_force(Watcher, Clause), clause_kind(Clause, Kind), is_told_of(Kind),
    belongs_to(Watcher, Object), 0 = { fits(Watcher, _Other, Event) }.
tells(missed(Event, Object, Clause, entering_too)) :-
    is_premature(Watcher, _Pattern, Event), in_force(Watcher, Clause), clause_kind(Clause, Kind),
    is_told_of(Kind), belongs_to(Watcher, Object).

% An ability that is printed on it, and is not in force.
would_listen(Event, Object, Ability, Clause) :-
    is_told_of(Kind), tries(Round, Kind, Event), event(Event, EventKind),
    pattern(Clause, Pattern, EventKind), clause_kind(Clause, Kind), not out_of_turn(Round, Pattern),
    ability_clause(Ability, Clause), has(now, Object, printed_ability, Ability),
    zone(Object, _Zone).
tells(missed(Event, Object, Clause, lacks_ability)) :-
    would_listen(Event, Object, Ability, Clause), works_from(Clause, Zone), zone(Object, Zone),
    0 = { has(now, Object, ability, ability(_Via, _Rank, Ability, _Parameter)) }.
tells(missed(Event, Object, Clause, zone(Zone))) :-
    would_listen(Event, Object, _Ability, Clause), zone(Object, Zone), not works_from(Clause, Zone).
