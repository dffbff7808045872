% Boards on which two readings part, or on which a property of one reading fails.
%
% A reading has the run whole(Name) and, if a property needs it, less(Name), which lacks one entry.
%
% In:  goal(Goal)        differ(Name, Other) or fails(Property, Name)
%      plain(Object)     a listed object with no effect, which may be left off the board
% Out: finds(Goal)  used(Object)  dropped(Entry)  more_than(Count)

#program base.

:- slot(Slot), not filled(Slot).

reading(whole(Name), Name) :-
    goal((differ(Name, _Other); differ(_First, Name); fails(_Property, Name))).
reading(whole("timestamps"), "timestamps") :- goal(fails("timestamps-suffice", _Name)).
reading(less(Name), Name) :- goal(fails(("no-idle-influence"; "no-bystander"), Name)).
rivals(Name, Other) :- goal(differ(Name, Other)).
rivals(Name, "timestamps") :- goal(fails("timestamps-suffice", Name)).
also_considered(whole(Name), Other) :- rivals(Name, Other).
run(Run) :- reading(Run, _Name).
as_listed(Run) :- run(Run).

{ used(Object) } :- plain(Object).
absent(Run, Object) :- run(Run), plain(Object), not used(Object).
more_than(Count) :-
    Count = 0..Most, Most = #count { Object : plain(Object) }, Count < { used(_Object) }.

{ dropped(Object) : used(Object); dropped(Slot) : slot(Slot) } 1 :- run(less(_Name)).
absent(less(Name), Entry) :- run(less(Name)), dropped(Entry).


#program judge.

stuck(Run) :- unfinished(Run, _Layer).

% Nothing is proved of a board that cannot be answered: replaying it will say why.
finds(Goal) :- goal(Goal), refused.

compare_runs(whole(Name), whole(Other)) :- rivals(Name, Other).
compare_runs(whole(Name), less(Name)) :- run(less(Name)).

unlike(Run, Other) :-
    compare_runs(Run, Other), present(Other, Object), final(Run, Object, Aspect, Value),
    not final(Other, Object, Aspect, Value).
unlike(Run, Other) :-
    compare_runs(Run, Other), final(Other, Object, Aspect, Value),
    not final(Run, Object, Aspect, Value).
disagree(Run, Other) :- unlike(Run, Other), not stuck(Run), not stuck(Other).

% Implied, but it spares most of a proof: a reading that would pick the same at every step of
% another's run has the same run.
picks_otherwise(Name, Other) :-
    rivals(Name, Other), next(Step, Effect), Step = at(whole(Name), _Number), not at_once(Step),
    not picks(Step, Other, Effect).
part(Name, Other) :- picks_otherwise(Name, Other), disagree(whole(Name), whole(Other)).

finds(differ(Name, Other)) :- part(Name, Other).

% Some effect is always next, and only one.
finds(fails("one-next", Name)) :- stuck(whole(Name)).

% An effect that takes its step and applies to nothing. No effect would even touch its source, so
% that taking the card away takes away nothing but the effect.
stepped(Run, Slot) :- next(at(Run, _Number), Effect), entry_of(Effect, Slot).
acted(Run, Slot) :-
    next(at(Run, Number), Effect), applies(now(at(Run, Number)), Effect, _Object),
    entry_of(Effect, Slot).
touched(Run, Slot) :- applies(World, _Effect, Slot), slot(Slot), world(World, Run).
finds(fails("no-idle-influence", Name)) :-
    disagree(whole(Name), less(Name)), dropped(Slot), stepped(whole(Name), Slot),
    not acted(whole(Name), Slot), not touched(whole(Name), Slot).

finds(fails("no-bystander", Name)) :-
    disagree(whole(Name), less(Name)), dropped(Object), plain(Object).

% CR 613.8b: only a loop excuses an effect from waiting.
finds(fails("dependents-wait", Name)) :-
    next(Step, Effect), depends(Step, Effect, Other), not in_loop(Step, Effect, Other),
    Step = at(whole(Name), _Number), not stuck(whole(Name)).

has_dependency(Run) :- depends(at(Run, _Number), _Effect, _Other).
finds(fails("timestamps-suffice", Name)) :-
    part(Name, "timestamps"), not has_dependency(whole(Name)).

#show used/1.  #show dropped/1.
