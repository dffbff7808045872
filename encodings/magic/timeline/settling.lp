% One round of state-based actions, as the events that carry it out at once (CR 704.3).
%
% In:  action/4  may_replace_dying/3  legend/4  umbra/3     from state_based_actions.lp
%      chosen_to_keep(Object)
% Out: performs(Object, leaves | unattach | cancel_counters | remove_damage)
%      what stops the round, as only a player or an unmodelled effect can decide it:
%      must_keep_one(Player, Name, Object)  must_choose_umbra(Object)  may_not_die(Object)

#program report.

doomed(Object) :- action(_Run, Object, (graveyard; world_rule; role_rule), _Rule).
going(Object) :- doomed(Object).

% CR 704.5j: the player keeps one. That choice is never made for them, unless none can stay.
rival_legend(Player, Name, Object) :-
    action(Run, Object, legend_rule, _Rule), legend(Run, Player, Name, Object),
    legend(Run, Player, Name, Other), Other != Object.
going(Object) :- rival_legend(_Player, _Name, Object), not chosen_to_keep(Object).
can_stay(Player, Name) :- rival_legend(Player, Name, Object), not doomed(Object).
must_keep_one(Player, Name, Object) :-
    rival_legend(Player, Name, Object), can_stay(Player, Name),
    1 != #count { Kept : rival_legend(Player, Name, Kept), chosen_to_keep(Kept) }.

performs(Object, leaves) :- going(Object).
performs(Object, Action) :-
    action(_Run, Object, Action, _Rule), Action = (unattach; cancel_counters; remove_damage),
    not going(Object).

% CR 616.1: its controller chooses among several replacement effects.
must_choose_umbra(Object) :- umbra(Run, Object, Aura), umbra(Run, Object, Other), Aura < Other.
may_not_die(Object) :- going(Object), may_replace_dying(_Run, Object, _Source).

#show performs/2.  #show must_keep_one/3.  #show must_choose_umbra/1.  #show may_not_die/1.
