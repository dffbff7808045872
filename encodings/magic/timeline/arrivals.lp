% What the abilities of other permanents do to an object as it enters (CR 614.1c, 614.12). Grounded
% after the last step of the board on which it is about to enter.
%
% In:  changes_arrival(Ability, Entrant, Counters)   both nodes speak of the object as It
% Out: enters_under(Source, Instance, Count)         with so many more +1/+1 counters

#program arrive(object).

may_replace(Source, Instance, view(World, ability_of(Source, Via), object)) :-
    changes_arrival(Ability, _Entrant, _Counters), final_world(Run, World), Source != object,
    final(Run, Source, ability, Instance), Instance = ability(Via, _Rank, Ability, _Parameter),
    zone(Source, "battlefield"), not status(Source, "entering").
asked(arrive, View, (Entrant; Counters)) :-
    may_replace(_Source, ability(_Via, _Rank, Ability, _Parameter), View),
    changes_arrival(Ability, Entrant, Counters).


#program admit(object).

% CR 107.1b: no fewer than none.
enters_under(Source, Instance, (Count + |Count|) / 2) :-
    may_replace(Source, Instance, View), Instance = ability(_Via, _Rank, Ability, _Parameter),
    changes_arrival(Ability, Entrant, Counters), named(View, Entrant, object),
    value(View, Counters, Count).

#show enters_under/3.
