% Rules 4 and 6: resolving the chain, last link first. One step carries out one action.
%
% Out: outcome(Link, Outcome, ByLink, ByCard)  in a link's first step; `none` for nothing
%      doing(Link, Card, Index, Verb)          for actions.lp

starting(Link, Card) :- resolving(Link, 1), link(Link, Card, _).

% What negates the effect, in the order in which it is named: `negate_effect`, `disable`,
% then the oldest `negates`. A monster escapes `negates` by not being face-up on the field.
negator(1, 0, By) :- starting(Link, _), countered(Link, negate_effect, Other), link(Other, By, _).
negator(2, 0, By) :- starting(Link, Card), refers(Link, self, Card), disabled(Card, By).
negator(2, 0, By) :- starting(Link, _), left_disabled(Link, By).
negator(3, Age, By) :-
    starting(Link, Card), spell_trap(Card), negating(By, Card, link(Link)), in_force(By, Age).
negator(3, Age, By) :-
    starting(Link, Card), monster(Card), still_face_up(Link), negating(By, Card, now),
    in_force(By, Age).
still_face_up(Link) :- refers(Link, self, Card), zone(Card, face_up).

negated_by(By) :-
    negator(Rank, Age, By),
    (Rank, Age, By) <= (OtherRank, OtherAge, Other) : negator(OtherRank, OtherAge, Other).
negating_link(Other) :- starting(Link, _), countered(Link, negate_effect, Other).
negating_link(Other) :-
    starting(Link, _), not countered(Link, negate_effect, _), negated_by(By),
    link(Other, By, _), Other >= Another : link(Another, By, _).

trial(Link, Card, Player) :- resolving(Link, 1), link(Link, Card, Player).
room(Link, Player, Free) :- resolving(Link, 1), free_monster_zones(Player, Free).
aimed_at(Link, Target) :- good_target(Link, Target).
reaches(Link) :- hits(Link, _).
can_counter(Link, link) :- answers(Link, _).
can_counter(Link, summon) :- refers(Link, that, Monster), zone(Monster, summoning).

idle(Link) :- starting(Link, Card), continuous(Card), not still_face_up(Link).
idle(Link) :- starting(Link, _), not able(Link).

% Rule 6: the first outcome that fits.
stands(Link) :- starting(Link, _), not countered(Link, negate, _).
outcome(Link, activation_negated, Other, By) :-
    starting(Link, _), countered(Link, negate, Other), link(Other, By, _).
outcome(Link, effect_negated, Other, By) :- stands(Link), negated_by(By), negating_link(Other).
outcome(Link, effect_negated, none, By) :- stands(Link), negated_by(By), not negating_link(_).
outcome(Link, no_effect, none, none) :- stands(Link), not negated_by(_), idle(Link).
outcome(Link, resolved, none, none) :- stands(Link), not negated_by(_), not idle(Link).

proceeds(Link) :- outcome(Link, resolved, _, _).
proceeds(Link) :- resolving(Link, Index), Index > 1.
doing(Link, Card, Index, Verb) :-
    proceeds(Link), resolving(Link, Index), link(Link, Card, _), action(Card, Index, _, Verb).

ends(refers(Link, target, Target)) :-
    starting(Link, _), refers(Link, target, Target), not good_target(Link, Target).

% A Spell or Trap's `negates` and `forbids` begin here, even if for now it is itself negated.
takes_effect(Card) :- stands(Link), still_face_up(Link), link(Link, Card, _), spell_trap(Card).
remembered(Link, that, That) :- refers(Link, that, That).
remembered(Link, target, Target) :- good_target(Link, Target).
becomes(keeps(Card, Word, Other)) :-
    stands(Link), still_face_up(Link), link(Link, Card, _), lasting(Card),
    remembered(Link, Word, Other), not moves(Other, _).

% Rule 7: `do` is one moment and `then` another. A negated activation is none.
new_moment :- stands(_).
new_moment :-
    doing(_, Card, Index, _), action(Card, Index, then, _), not action(Card, Index - 1, then, _).

% On to the next action, the link below, or the end of the chain.
goes_on(Link, Index + 1) :-
    proceeds(Link), resolving(Link, Index), link(Link, Card, _), action(Card, Index + 1, _, _).
up_next(Link, Index) :- goes_on(Link, Index).
up_next(Link - 1, 1) :- resolving(Link, _), Link > 1, not goes_on(_, _).

ends(resolving(Link, Index)) :- resolving(Link, Index).
becomes(resolving(Link, Index)) :- up_next(Link, Index).
next(resolve) :- up_next(_, _).
next(clear_chain) :- not up_next(_, _).
