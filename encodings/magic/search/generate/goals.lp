% What a generated board must have, in one layer. The run `main` is the board. The run `rival` is
% the same board in another order, under another reading, or without one object.
%
% In:  aim(Goal)                     timestamp, dependency(Clause | any), chain(Length), loop(Size),
%                                    bystander or reading
%      aim_layer(Layer)
% Out: striking                      a search may ask for this first: the goal is met for sure,
%                                    and not only perhaps, by what later layers make of it

#program base.

older(rival, Entry, Other) :- older(main, Entry, Other), run(rival), not open_order(rival).

% Implied by the goal, but a proof that needs only one run is far shorter.
also_considered(main, Name) :- aim((reading; dependency(_Clause))), reading(rival, Name).

% The bystander has no effect, and no entry names it.
{ absent(rival, Slot) : slot(Slot), not actor(Slot) } = 1 :- aim(bystander).
:- absent(rival, Slot), not filled(Slot).
:- absent(rival, Slot), attached(_Object, Slot).
:- absent(rival, Slot), aimed(_Slot, _Number, Slot).


#program goal.

:- unanswerable(_Entry, _Why).

in_aim(at(main, Number)) :- step_layer(Number, Layer), aim_layer(Layer).
other_run(main, rival; rival, main) :- run(rival).

% What a ruling can tell apart. Of an ability that is its wording, and not how it came.
state(Run, Object, Aspect, Value) :-
    run(rival), final_world(Run, World), aim_layer(Layer), rewritten(Layer, Aspect),
    stored_in(World, Aspect, Store), has(Store, Object, Aspect, Value), not absent(rival, Object).
seen(Run, Object, Aspect, Value) :-
    state(Run, Object, Aspect, Value), Aspect != ability, Aspect != wording, Aspect != barred,
    Aspect != bonus.
seen(Run, Object, ability, (Ability, Parameter)) :-
    state(Run, Object, ability, ability(_Via, _Rank, Ability, Parameter)).
seen(Run, Object, bonus, bonus(Effect, Index, Side, Number)) :-
    state(Run, Object, bonus, bonus(Effect, Index, Side, Number)), Number != 0.
differs_visibly :-
    other_run(Run, Other), seen(Run, Object, Aspect, Value), not seen(Other, Object, Aspect, Value).

% Only a later layer can show these (CR 612.2, 613.6).
differs :- differs_visibly.
differs :-
    other_run(Run, Other), state(Run, Object, wording, Value),
    not state(Other, Object, wording, Value).
differs :-
    other_run(Run, Other), aim_layer(Layer), locked(Run, Layer, Effect, Object),
    not locked(Other, Layer, Effect, Object), not absent(rival, Object).
:- run(rival), not differs.

% The runs take the same steps until this layer, and there they part.
parted(Layer) :-
    other_run(Run, Other), next(at(Run, Number), Effect), not next(at(Other, Number), Effect),
    step_layer(Number, Layer).
parted_in_aim :- parted(Layer), aim_layer(Layer).
:- run(rival), not aim(bystander), not parted_in_aim.
:- also_considered(main, Name), not parts_ways(main, Name).
parted_earlier :- parted(Layer), not aim_layer(Layer).

striking :- not run(rival).
striking :- differs_visibly, parted_in_aim, not parted_earlier, has_dependency.
has_dependency :- in_aim(Step), depends(Step, _Effect, _Other).
has_dependency :- aim(timestamp).

% CR 613.8b: an effect lets a newer one go first, because of this clause.
overtaken(Clause) :-
    in_aim(Step), depends(Step, Effect, _Other, Clause, _Witness), next(Step, Newer),
    precedes(main, Effect, Newer), aim(dependency(Clause)).
:- aim(dependency(Clause)), Clause != any, not overtaken(Clause).

% Each effect of a chain or a loop comes from an entry of its own.
same_entry(Effect, Other) :- entry_of(Effect, Entry), entry_of(Other, Entry), Effect != Other.

% With no loop on the way, a walk along dependencies never meets an effect twice.
heads_chain(Step, Effect, 1) :- aim(chain(_Length)), in_aim(Step), candidate(Step, Effect).
heads_chain(Step, Effect, Length + 1) :-
    heads_chain(Step, Other, Length), aim(chain(Wanted)), Length < Wanted,
    depends(Step, Effect, Other), not in_loop(Step, Effect, Other), not same_entry(Effect, Other).
:- aim(chain(Length)), 0 = { heads_chain(_Step, _Effect, Length) }.

crowded(Step, Effect) :-
    aim(loop(_Size)), in_aim(Step), in_loop(Step, Effect, Other), same_entry(Effect, Other).
has_loop :-
    aim(loop(Size)), in_aim(Step), in_loop(Step, Effect, Effect), not crowded(Step, Effect),
    Size = { in_loop(Step, Effect, _Other) }.
:- aim(loop(_Size)), not has_loop.

#show attached/2.  #show aimed/3.  #show choice/3.  #show controller/2.
#show oldest_first/2.

oldest_first(Slot, Other) :- older(main, Slot, Other), filled(Slot), filled(Other).
