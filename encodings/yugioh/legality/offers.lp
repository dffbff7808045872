% Every play that could come next. A Special Summon, which is taken on trust, is not offered.
%
% Out: can_activate(Player, Card)       perhaps after an assumed pass
%      offer(Deed, Card, Way, Target)   with no pass assumed; offer_pays(Deed, Card, Way, Other)
%      offer_pass(Player)

surveyed(activate, Card) :- speed(Card, _), zone(Card, Zone), Zone != banished.
surveyed((summon; set), Card) :- window(open), own_turn(Card), zone(Card, (hand; set)).
surveyed(attack, Card) :- window(open), own_turn(Card), zone(Card, face_up).

legal(Deed, Card, Way, Target) :-
    viable(Deed, Card, Way, Target), not out_of_order(Deed, Card, _, _).

can_activate(Player, Card) :- legal(activate, Card, _, _), controller(Card, Player).

offer(Deed, Card, Way, Target) :-
    legal(Deed, Card, Way, Target), controller(Card, Player),
    priority(Player) : needs_priority(Deed, Card).
offer_pays(Deed, Card, Way, Other) :-
    offer(Deed, Card, Way, _), pays(Deed, Card, Way, Other), not automatic(Deed, Card).

% The pass that would lead to a replay is out of scope.
replay_is_next :- defenders_changed(_), phase(battle_step), window(open), passed(_).
offer_pass(Player) :- priority(Player), not must_be_activated(_, _), not replay_is_next.
out_of_scope(replay, Card) :- replay_is_next, attacker(Card).
