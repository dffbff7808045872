% Rule 11: what the Damage Step does as each of its steps begins.

% A Set target turns face-up before damage; its `flip` counts as happening after damage.
revealed(Card) :- begins(before_damage), attack_target(Card), zone(Card, set).
turns(Card, face_up) :- revealed(Card).
takes_effect(Card) :- revealed(Card).
becomes(mark(Card, flipping)) :- revealed(Card).
gets(Card, flipped_this_turn) :- revealed(Card).
happens(flip, Card) :- begins(after_damage), mark(Card, flipping).
ends(mark(Card, flipping)) :- begins(after_damage), mark(Card, flipping).

% The calculation, at the close of `damage_calc`.
gets(Card, fought) :- strikes(_, _), role(Card, _).

loses(Target) :- clash(_, Target, Margin), Margin > 0.
loses(Card) :- clash(Card, Target, Margin), Margin < 0, not defending(Target).
loses(Card; Target) :- clash(Card, Target, 0), not defending(Target), not strikes(Card, 0).
becomes(mark(Card, beaten)) :-
    loses(Card), not applies(_, survives_battle, Card), not is_spared(Card).
would_be_destroyed(Own, Card) :-
    loses(Card), not applies(_, survives_battle, Card), applies(Own, spared, Card),
    active(Own, Rule), how(Rule, by_battle).

hurts(Player, Amount, by_battle) :- inflicts(_, Player, Amount).
happens(inflicts, Card) :- inflicts(Card, Player, _), harmed(Player, _).

falls(Card) :- begins(damage_end), mark(Card, beaten).
sends(Card, graveyard) :- falls(Card).
gets(Card, (destroyed; by_battle)) :- falls(Card).
beats(Winner, Card) :- falls(Card), role(Winner, _), Winner != Card.
caused(Card, Winner, Player) :- beats(Winner, Card), controller(Winner, Player).
happens(wins, Winner) :- beats(Winner, _).
gets(Winner, won) :- beats(Winner, _), not falls(Winner).

% Back in the Battle Step, the attack is over.
attack_ends :- phase(damage_end).
ends(attack_target(Card)) :- phase(damage_end), attack_target(Card).
ends(role(Card, Role)) :- phase(damage_end), role(Card, Role).
