% Rule 11: what damage calculation comes to, as things stand.
%
% Out: strikes(Card, Atk)  clash(Card, Target, Margin): the attacker's lead
%      inflicts(Card, Player, Amount)

strikes(Card, Atk) :- phase(damage_calc), attacker(Card), stat(Card, atk, Atk).
defending(Target) :- attack_target(Target), mark(Target, defense_position).
clash(Card, Target, Atk - Theirs) :-
    strikes(Card, Atk), attack_target(Target), not defending(Target), stat(Target, atk, Theirs).
clash(Card, Target, Atk - Def) :- strikes(Card, Atk), defending(Target), stat(Target, def, Def).

gets_through(Card) :- clash(Card, Target, _), not defending(Target).
gets_through(Card) :- clash(Card, _, _), applies(_, piercing, Card).
inflicts(Card, Player, Margin) :-
    clash(Card, Target, Margin), Margin > 0, gets_through(Card), controller(Target, Player).
inflicts(Target, Player, -Margin) :-
    clash(Card, Target, Margin), Margin < 0, controller(Card, Player).
inflicts(Card, Other, Atk) :-
    strikes(Card, Atk), Atk > 0, mark(Card, direct), controller(Card, Player),
    opponent(Player, Other).
