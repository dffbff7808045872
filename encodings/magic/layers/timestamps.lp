% The timestamp order of effects (CR 613.7). Each effect is introduced once, when first sighted.
%
% In:  stamped(Object, Entry)  as_listed(Run)  listed(Entry, Place)
%      older(Run, Entry, Other)       chosen by search/orders.lp, for a run that is not as listed
% Out: precedes(Run, Effect, Other)   a strict total order
%      entry_of(Effect, Entry)        the entry that names the effect

#program introduce(effect).

known(effect).

entry_of(effect, Entry) :- effect = resolved(Entry, _Index).
entry_of(effect, Object) :-
    effect = (static(Object, _Via, _Rank, _Index); counters(Object, _Kind); face_down(Object);
        designated(Object, _Name)).

% CR 613.7b, 613.7d: the timestamp of its entry or its object, before any grant is counted.
home(effect, Entry) :-
    effect = (resolved(Entry, _Index); static(_Object, lingering(Entry), _Rank, _Index2)).
home(effect, Entry) :-
    effect = (static(Object, _Via, _Rank, _Index); counters(Object, _Kind); face_down(Object);
        designated(Object, _Name)),
    stamped(Object, Entry), not outlives_source(effect).

% An effect's timestamp is the latest of its moments.
moment(Run, effect, Entry) :- run(Run), home(effect, Entry), not kind_of_counter(effect).

% CR 613.7c: a new counter renews the timestamp of all its kind.
kind_of_counter(effect) :- effect = counters(_Object, _Kind).
moment(Run, effect, Entry) :-
    effect = counters(Object, Kind), put_on(Run, Entry, Object, Kind, _Count).

% CR 613.7a: or that of the effect that created the ability, whichever is later.
moment(Run, effect, Entry) :-
    effect = static(_Object, (granted(Maker); copied(Maker)), _Rank, _Index),
    moment(Run, Maker, Entry).

% With one timestamp: an object's own abilities, then its counters, then what it was granted.
tier(effect, 1) :- kind_of_counter(effect).
tier(effect, 2) :- grant_of(effect, _Grant).
tier(effect, 0) :- not kind_of_counter(effect), 0 = { grant_of(effect, _Grant) }.
grant_of(effect, Grant) :- effect = static(_Object, granted(Grant), _Rank, _Index).


#program compare(effect).

fresh_pair(effect, effect, Other; effect, Other, effect) :- known(Other), Other != effect.

compared(Run, Entry, Other) :- moment(Run, effect, Entry), moment(Run, effect, Other).
compared(Run, Entry, Other) :-
    fresh_pair(effect, First, Second), moment(Run, First, Entry), moment(Run, Second, Other).
compared(Run, Entry, Other) :-
    fresh_pair(effect, First, Second), moment(Run, First, Shared), moment(Run, Second, Shared),
    home(First, Entry), home(Second, Other).
older(Run, Entry, Other) :-
    compared(Run, Entry, Other), as_listed(Run), listed(Entry, Place), listed(Other, Later),
    Place < Later.

superseded(Run, effect, Entry) :-
    moment(Run, effect, Entry), moment(Run, effect, Other), older(Run, Entry, Other).
timestamp(Run, effect, Entry) :- moment(Run, effect, Entry), not superseded(Run, effect, Entry).

precedes(Run, First, Second) :-
    fresh_pair(effect, First, Second), timestamp(Run, First, Entry), timestamp(Run, Second, Other),
    older(Run, Entry, Other).

tied(effect, Run, First, Second) :-
    fresh_pair(effect, First, Second), timestamp(Run, First, Entry), timestamp(Run, Second, Entry).
precedes(Run, First, Second) :-
    tied(effect, Run, First, Second), tier(First, Lower), tier(Second, Higher), Lower < Higher.
precedes(Run, First, Second) :-
    tied(effect, Run, First, Second), grant_of(First, Grant), grant_of(Second, Other),
    precedes(Run, Grant, Other).

% What is left goes by the age of the object, and then as printed.
siblings(effect, Run, First, Second) :-
    tied(effect, Run, First, Second), tier(First, Tier), tier(Second, Tier), Tier < 2.
siblings(effect, Run, First, Second) :-
    tied(effect, Run, First, Second), grant_of(First, Grant), grant_of(Second, Grant).
precedes(Run, First, Second) :-
    siblings(effect, Run, First, Second), home(First, Entry), home(Second, Other),
    older(Run, Entry, Other).
precedes(Run, First, Second) :-
    siblings(effect, Run, First, Second), home(First, Entry), home(Second, Entry), First < Second.
