% When a player may Summon, Set or attack (rules 1 and 5, and the table of plays).
%
% Out: barred/5, as in timing.lp;  price(Deed, Card, Least, Most) and payable(Deed, Card, Other)

slow_play(Deed, Card) :- candidate(Deed, Card), Deed != activate.

summoning(Deed, Card) :- candidate(Deed, Card), Deed = (summon; special_summon).
barred(Deed, Card, wrong_zone, not_a_monster, none) :- summoning(Deed, Card), not monster(Card).
barred(summon, Card, wrong_zone, not_in_hand_or_set, none) :-
    candidate(summon, Card), not zone(Card, hand), not zone(Card, set).
barred(Deed, Card, wrong_zone, not_in_hand, none) :-
    candidate(Deed, Card), Deed = (special_summon; set), not zone(Card, hand).
barred(summon, Card, set_this_turn, flipped_too_soon, none) :-
    candidate(summon, Card), set_this_turn(Card).

% One Normal Summon or monster Set a turn. Level 5 and 6 take one Tribute, higher Levels two.
normal(Deed, Card) :- candidate(Deed, Card), Deed = (summon; set), monster(Card), zone(Card, hand).
barred(Deed, Card, used_up, normal_summon_used, none) :-
    normal(Deed, Card), controller(Card, Player), normal_summoned(Player).

price(Deed, Card, 1, 1) :- normal(Deed, Card), numbers(Card, 5..6, _, _).
price(Deed, Card, 2, 2) :- normal(Deed, Card), numbers(Card, Level, _, _), Level >= 7.
payable(Deed, Card, Tribute) :-
    normal(Deed, Card), controller(Card, Player), fills_monster_zone(Tribute, Player).

% A Special Summon's procedure is taken on trust: it may send any cards from hand or field.
price(special_summon, Card, 0, #sup) :- candidate(special_summon, Card).
payable(special_summon, Card, Other) :-
    candidate(special_summon, Card), zone(Other, (hand; set; face_up)), Other != Card.

% Rule 5: a monster from the hand needs a free zone after its Tributes.
flawed(Deed, Card, Way, no_room, no_monster_zone, none) :-
    way(Deed, Card, Way), Deed != activate, monster(Card), zone(Card, hand),
    controller(Card, Player), room_after(Deed, Card, Way, Player, 0).

% Attacks.
attacking(Card) :- candidate(attack, Card).
ready_to_attack(Card) :- is(Card, now, attack_position).
barred(attack, Card, wrong_zone, not_in_attack_position, none) :-
    attacking(Card), not ready_to_attack(Card).
barred(attack, Card, wrong_timing, not_battle_step, none) :-
    attacking(Card), not phase(battle_step).
barred(attack, Card, wrong_timing, attack_under_way, Other) :- attacking(Card), attacker(Other).
barred(attack, Card, forbidden, attacks_stopped, none) :-
    attacking(Card), controller(Card, Player), attacks_stopped(Player).
barred(attack, Card, used_up, already_attacked, none) :- attacking(Card), attacked(Card).

may_target(attack, Card, Way, Target) :-
    way(attack, Card, Way), controller(Card, Player), opponent(Player, Other),
    fills_monster_zone(Target, Other).
