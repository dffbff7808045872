% Where the slots of a proof stand: anywhere among the listed entries that their references allow.
%
% In:  event(Entry, Place)     a listed event. The list's places are even, to leave gaps
%      requires(Filling, Id)   it names that entry of the pool
%      follows(Filling, Id)    it cannot come before that entry
%      before(Id, Other)       as in orders.lp
% Out: listed(Slot, Place)  timed(Slot)  host(Host)

#program base.

in_use(Id) :- stands_for(Slot, Id), slot(Slot).
:- holds(_Slot, Filling), requires(Filling, Id), not in_use(Id).

timed(Slot) :- slot(Slot).
:-
    open_order(Run), before(Id, OtherId), stands_for(Entry, Id), stands_for(Other, OtherId),
    older(Run, Other, Entry).
timed(Entry) :- follows(_Filling, Entry), on_list(Entry, _Place).
:- holds(Slot, Filling), follows(Filling, Id), stands_for(Entry, Id), older(_Run, Slot, Entry).

% The rules compare places only to tell which events came later, so one gap after each will do.
gap(1).
gap(Place + 1) :- event(_Event, Place).
{ listed(Slot, Place) : gap(Place) } = 1 :- filled(Slot).
timed(Event) :- event(Event, _Place).
:- slot(Slot), listed(Slot, Place), event(Event, Then), Place < Then, older(_Run, Event, Slot).
:- slot(Slot), listed(Slot, Place), event(Event, Then), Then < Place, older(_Run, Slot, Event).

host(Object) :- object(Object), not slot(Object).
host(Slot) :- slot(Slot).
host(Player) :- seat(Player, _Seat).
:- lands_on(_Slot, Host), slot(Host), not object(Host).
:- seeks_host(Slot), 0 = { lands_on(Slot, _Host) }.


#program report.

:- lands_on(Slot, _Host), not suits(Slot).
