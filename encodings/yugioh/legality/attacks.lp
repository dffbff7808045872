% When a monster may attack, and what (rule 11).
%
% Out: fault/4, as in timing.lp;  choice/5 and choice_of/3, as in costs.lp;  is_replay(Try)

attacking(Try, Card) :- attempt(Try, attack, Card).
is_replay(Try) :- attacking(Try, Card), defenders_changed(Card).
is_replay(Try) :- attacking(Try, Card), may_replay(Card).

fault(Try, wrong_zone, not_in_attack_position, none) :-
    attacking(Try, Card), not is(Card, attack_position).
fault(Try, wrong_timing, not_battle_step, none) :- attacking(Try, _), not phase(battle_step).
fault(Try, wrong_timing, attack_under_way, Other) :-
    attacking(Try, _), attacker(Other), not defenders_changed(Other).
fault(Try, forbidden, attack_forbidden, By) :-
    attacking(Try, Card), applies(User, no_attack, Card), reader(User, By, _).
fault(Try, forbidden, attack_forbidden, By) :-
    attacking(Try, Card), not aimed(Try, _), applies(User, no_direct_attack, Card),
    reader(User, By, _).

may_attack_again(Try) :- is_replay(Try).
may_attack_again(Try) :- attacking(Try, Card), attacks(Card, 1), applies(_, second_attack, Card).
may_attack_again(Try) :-
    attacking(Try, Card), applies(_, attacks_all, Card), aimed(Try, Target),
    not has_attacked(Card, Target),
    not has_attacked(Card, none).
fault(Try, used_up, already_attacked, none) :-
    attacking(Try, Card), attacks(Card, _), not may_attack_again(Try).

defends(Try, Target) :-
    attacking(Try, _), sees(Try, theirs, side(Other)), fills_monster_zone(Target, Other).
sheltered(Try, Target) :- defends(Try, Target), applies(_, unattackable, Target).
sheltered(Try, Target) :-
    attacking(Try, Card), applies(User, no_attack_on, Card), opposes(User, Target),
    defends(Try, Target).
choice(Try, target, defender, 1, 1) :- attacking(Try, _).
choice_of(Try, defender, Target) :- defends(Try, Target), not sheltered(Try, Target).
may_give_fewer(Try, defender) :- attacking(Try, _).

fault(Try, target, not_a_legal_target, Target) :-
    attacking(Try, _), aimed(Try, Target), not choice_of(Try, defender, Target).
fault(Try, target, one_defender, none) :-
    attacking(Try, _), aimed(Try, Target), aimed(Try, Other), Target < Other.
fault(Try, target, no_direct_attack, none) :-
    attacking(Try, Card), not aimed(Try, _), defends(Try, _),
    not applies(_, may_attack_directly, Card).
