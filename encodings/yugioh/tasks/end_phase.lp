% Rule 1: closing `open` ends the phase. The next begins with a moment and a check for triggers.
%
% In:  heading_for(Phase)  the transcript's `goto`
% Out: begins(Phase)

then_comes(draw, standby).              then_comes(standby, main1).
then_comes(main1, battle_start).        then_comes(battle_start, battle_step).
then_comes(battle_step, battle_end).    then_comes(battle_end, main2).
then_comes(main2, end).                 then_comes(end, draw).
then_comes(damage_start, before_damage).  then_comes(before_damage, damage_calc).
then_comes(damage_calc, after_damage).    then_comes(after_damage, damage_end).
then_comes(damage_end, battle_step).

turns_to(damage_start) :- phase(battle_step), attacker(_).
turns_to(end) :- phase(main1), heading_for(end).
begins(Phase) :- turns_to(Phase).
begins(Phase) :- phase(Now), then_comes(Now, Phase), not turns_to(_).

becomes(phase(Phase)) :- begins(Phase).
ends(phase(Phase)) :- phase(Phase).
new_moment.
opens(open).
next(check_triggers).

% A new turn ends all that was "for this turn".
next_turn :- begins(draw).
becomes(turn_player(Other); priority(Other)) :-
    next_turn, turn_player(Player), opponent(Player, Other).
ends(turn_player(Player); normal_summoned(Player); attacks_stopped(Player)) :-
    next_turn, opponent(Player, _).
ends(set_this_turn(Card)) :- next_turn, set_this_turn(Card).
ends(attacked(Card)) :- next_turn, attacked(Card).
ends(used(Player, Name)) :- next_turn, used(Player, Name).
ends(boost(Card, Atk)) :- next_turn, boost(Card, Atk).
ends(disabled(Card, By)) :- next_turn, disabled(Card, By).
ends(lent(Card, Player)) :- next_turn, lent(Card, Player).

% A borrowed monster goes back, or to the graveyard if that side has no zone for it.
zones_on_return(Player, Free + Leaving) :-
    next_turn, free_monster_zones(Player, Free), opponent(Player, Other),
    Leaving = #count { Card : lent(Card, Other) }.
changes_side(Card, Player) :- lent(Card, Player), zones_on_return(Player, Free), Free > 0.
moves(Card, graveyard) :- lent(Card, Player), zones_on_return(Player, 0).
out_of_scope(too_few_zones_to_return, Card) :-
    changes_side(Card, Player), zones_on_return(Player, Free),
    #count { Other : lent(Other, Player) } > Free.
