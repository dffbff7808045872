% Which waiting effects depend on which, found by trying each on the actual board (CR 613.8a).
%
% In:  candidate(Step, Effect)  cda(Step, Effect)  upsets(Step, Other, Effect)
%      switched_on/2, applies/3 and instructs/4, now and after each Other
% Out: depends(Step, Effect, Other, Clause, Witness)
%      Clause: text, existence, applies_to, what_it_does
%      depends(Step, Effect, Other)  reaches(Step, Effect, Other)  in_loop(Step, Effect, Other)
%      would_end(Step, Other, Effect)   Other would take away the ability that makes Effect

#program perform(n).

% CR 613.6: only an effect that has not begun needs its ability.
would_end(Step, Other, static(Object, Via, Rank, Index)) :-
    step(n, Step), loses(Step, Other, Object, ability, ability(Via, Rank, _Ability, _Parameter)),
    live(Step, static(Object, Via, Rank, Index), _Text),
    not has_begun(Step, static(Object, Via, Rank, Index)).

% For the driver: most steps have nothing to try, and no dependency.
rivalry(n) :-
    step(n, Step), would_end(Step, Other, Effect), candidate(Step, Effect), Effect != Other.
rivalry(n) :-
    step(n, Step), watches(Step, Effect, _Aspect, _Key), candidate(Step, Other), Effect != Other.


#program depend(n).

% CR 613.8a(c): exactly one being characteristic-defining rules a dependency out.
apart(Step, Effect, Other) :-
    step(n, Step), cda(Step, Effect), candidate(Step, Effect), candidate(Step, Other),
    not cda(Step, Other).
apart(Step, Other, Effect) :- step(n, Step), apart(Step, Effect, Other).

% CR 613.8a(a): both are waiting in this layer. What is left to ask assumes that the effect remains.
rivals(Step, Other, Effect) :-
    step(n, Step), upsets(Step, Other, Effect), candidate(Step, Effect), candidate(Step, Other),
    not apart(Step, Effect, Other), not would_end(Step, Other, Effect).

% CR 613.8a(b), existence: Urborg depends on Blood Moon, which takes its ability away.
depends(Step, Effect, Other, existence, Object) :-
    step(n, Step), would_end(Step, Other, Effect), candidate(Step, Effect), candidate(Step, Other),
    Effect != Other, not apart(Step, Effect, Other), entry_of(Effect, Object).

% Existence also: the other would switch its condition on or off.
switches(Step, Other, Effect) :-
    step(n, Step), rivals(Step, Other, Effect),
    switched_on(now(Step), Effect), not switched_on(after(Step, Other), Effect).
switches(Step, Other, Effect) :-
    step(n, Step), rivals(Step, Other, Effect),
    not switched_on(now(Step), Effect), switched_on(after(Step, Other), Effect).
depends(Step, Effect, Other, existence, Object) :-
    step(n, Step), switches(Step, Other, Effect), entry_of(Effect, Object).

% What it applies to: Conversion depends on Blood Moon, if some land would become a Mountain.
depends(Step, Effect, Other, applies_to, Object) :-
    step(n, Step), rivals(Step, Other, Effect), not switches(Step, Other, Effect),
    applies(after(Step, Other), Effect, Object), not applies(now(Step), Effect, Object).
depends(Step, Effect, Other, applies_to, Object) :-
    step(n, Step), rivals(Step, Other, Effect), not switches(Step, Other, Effect),
    applies(now(Step), Effect, Object), not applies(after(Step, Other), Effect, Object).

% What it does is its instruction, not the outcome: which player, how much, which abilities.
reworded(Step, Other, Effect, It) :-
    step(n, Step), rivals(Step, Other, Effect), instructs(now(Step), Effect, It, Instruction),
    not instructs(after(Step, Other), Effect, It, Instruction).
reworded(Step, Other, Effect, It) :-
    step(n, Step), rivals(Step, Other, Effect),
    instructs(after(Step, Other), Effect, It, Instruction),
    not instructs(now(Step), Effect, It, Instruction).
depends(Step, Effect, Other, what_it_does, Object) :-
    step(n, Step), reworded(Step, Other, Effect, (none; Object)),
    applies(now(Step), Effect, Object), applies(after(Step, Other), Effect, Object).

% Its text: the other would replace a word of it.
depends(Step, static(Object, Via, Rank, Index), Other, text, Object) :-
    step(n, Step), gains(Step, Other, Object, wording, (Word, _Now)),
    waiting(Step, static(Object, Via, Rank, Index), Text), uses_word(Text, Word),
    rivals(Step, Other, static(Object, Via, Rank, Index)).

depends(Step, Effect, Other) :- step(n, Step), depends(Step, Effect, Other, _Clause, _Witness).

% CR 613.8b: two effects are in a loop if each depends on the other, directly or not.
reaches(Step, Effect, Other) :- step(n, Step), depends(Step, Effect, Other).
reaches(Step, Effect, Other) :-
    step(n, Step), reaches(Step, Effect, Between), depends(Step, Between, Other).
in_loop(Step, Effect, Other) :-
    step(n, Step), reaches(Step, Effect, Other), reaches(Step, Other, Effect).
