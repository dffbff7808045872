% Rule 11: what the Damage Step does as each of its steps begins.

out_of_scope(replay, Card) :- begins(damage_start), defenders_changed(Card).

% A Set target turns face-up before damage; its `flip` counts as happening after damage.
revealed(Card) :- begins(before_damage), attack_target(Card), zone(Card, set).
turns(Card, face_up) :- revealed(Card).
takes_effect(Card) :- revealed(Card).
becomes(flipped(Card)) :- revealed(Card).
happens(flip, Card) :- begins(after_damage), flipped(Card).
ends(flipped(Card)) :- happens(flip, Card).

% The calculation, at the close of `damage_calc`. Margin is the attacker's lead.
strikes(Card, Atk) :- phase(damage_calc), attacker(Card), atk(Card, Atk).
clash(Card, Target, Atk - Theirs) :-
    strikes(Card, Atk), attack_target(Target), not defense(Target), atk(Target, Theirs).
clash(Card, Target, Atk - Def) :-
    strikes(Card, Atk), attack_target(Target), defense(Target), numbers(Target, _, _, Def).

becomes(beaten(Target)) :- clash(_, Target, Margin), Margin > 0.
becomes(beaten(Card)) :- clash(Card, Target, Margin), Margin < 0, not defense(Target).
becomes(beaten(Card; Target)) :- clash(Card, Target, 0), not defense(Target), not atk(Card, 0).

gains_life(Player, -Margin) :-
    clash(_, Target, Margin), Margin > 0, not defense(Target), controller(Target, Player).
gains_life(Player, Margin) :- clash(Card, _, Margin), Margin < 0, controller(Card, Player).
gains_life(Other, -Atk) :-
    strikes(Card, Atk), attacks_directly(Card), controller(Card, Player), opponent(Player, Other).

moves(Card, graveyard) :- begins(damage_end), beaten(Card).
happens(battle_destroyed, Card) :- begins(damage_end), beaten(Card).

% Back in the Battle Step, the attack is over.
attack_ends :- phase(damage_end).
ends(attack_target(Card)) :- phase(damage_end), attack_target(Card).
