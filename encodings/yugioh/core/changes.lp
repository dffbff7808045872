% From what a step does to what becomes and ends.
%
% In:  moves(Card, Zone)       it changes zone, and is a new card (rule 6)
%      turns(Card, Zone)       it is turned over, or its Summon goes on, and is the same card
%      enters(Card, Player)    an effect Summons it to that side
%      changes_side(Card, Player)  takes_effect(Card)  gains_life(Player, Amount)
%      opens(Window)  next(Task)

goes(Card, Zone) :- moves(Card, Zone), not token(Card).
goes(Token, gone) :- moves(Token, _), token(Token).
goes(Card, Zone) :- turns(Card, Zone).
becomes(zone(Card, Zone)) :- goes(Card, Zone).
ends(zone(Card, Zone)) :- zone(Card, Zone), goes(Card, _).

% Rule 6: off the field a card is its first holder's.
passes_to(Card, Player) :- moves(Card, _), owner(Card, Player), not enters(Card, _).
passes_to(Card, Player) :- enters(Card, Player).
passes_to(Card, Player) :- changes_side(Card, Player).
becomes(controller(Card, Player)) :- passes_to(Card, Player).
ends(controller(Card, Player)) :- controller(Card, Player), passes_to(Card, _).

% Rule 6: nothing that was true of a card follows it into another zone.
ends(defense(Card); set_this_turn(Card); attacked(Card); beaten(Card); flipped(Card)) :-
    moves(Card, _).
ends(boost(Card, Atk)) :- boost(Card, Atk), moves(Card, _).
ends(lent(Card, Player)) :- lent(Card, Player), moves(Card, _).
ends(refers(Link, Word, Card)) :- refers(Link, Word, Card), moves(Card, _).
ends(keeps(Card, Word, Other)) :- keeps(Card, Word, Other), moves(Other, _).

% `disable`, `negates` and `forbids` also end when the card is turned face-down.
lapses(Card) :- moves(Card, _).
lapses(Card) :- turns(Card, set).
ends(disabled(Card, By)) :- disabled(Card, By), lapses(Card).
ends(in_force(Card, Age)) :- in_force(Card, Age), lapses(Card).
ends(keeps(Card, Word, Other)) :- keeps(Card, Word, Other), lapses(Card).

% But a link of a disabled card stays negated if the card leaves the field.
becomes(left_disabled(Link, By)) :- refers(Link, self, Card), disabled(Card, By), moves(Card, _).

becomes(in_force(Card, Newest + 1)) :-
    takes_effect(Card), lasting(Card), Newest = #max { 0; Age : in_force(_, Age) }.

% Winning is not judged: life stops at 0 and play goes on.
becomes(life(Player, Life + Gain)) :- life(Player, Life), gains_life(Player, Gain), Life + Gain > 0.
becomes(life(Player, 0)) :- life(Player, Life), gains_life(Player, Gain), Life + Gain <= 0.
ends(life(Player, Life)) :- life(Player, Life), gains_life(Player, _).

% Rules 1 to 3: the turn player is first in every window but a chain.
becomes(window(Window)) :- opens(Window).
ends(window(Window)) :- window(Window), opens(_).
ends(priority(Player); passed(Player)) :- opens(_), opponent(Player, _).
becomes(priority(Player)) :-
    opens(Window), Window != chain, turn_player(Player), not next_turn.

becomes(due(Task)) :- next(Task).
ends(due(Task)) :- due(Task).

% Rule 11: an attack ends if the attacker leaves the field, turns face-down or changes sides.
% In the Damage Step the target is still flipped; only the calculation is lost.
attack_ends :- attacker(Card), lapses(Card).
attack_ends :- attacker(Card), changes_side(Card, _).
ends(attacker(Card); attacks_directly(Card); defenders_changed(Card)) :-
    attacker(Card), attack_ends.
ends(attack_target(Card)) :- attack_target(Card), attack_ends, not damage_step.
ends(attack_target(Card)) :- attack_target(Card), passes_to(Card, _).

gains_or_loses_monster(Player) :- fills_monster_zone(Card, Player), passes_to(Card, _).
gains_or_loses_monster(Player) :- enters(_, Player).
gains_or_loses_monster(Player) :- changes_side(_, Player).
becomes(defenders_changed(Card)) :-
    attacker(Card), not attack_ends, gains_or_loses_monster(Player), not turn_player(Player).
