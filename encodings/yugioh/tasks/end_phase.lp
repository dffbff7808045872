% Rule 1: closing `open` ends the phase. The next begins with a moment and a check for triggers.
%
% Out: begins(Phase)

then_comes(draw, standby).              then_comes(standby, main1).
then_comes(main1, battle_start).        then_comes(battle_start, battle_step).
then_comes(battle_step, battle_end).    then_comes(battle_end, main2).
then_comes(main2, end).                 then_comes(end, draw).
then_comes(damage_start, before_damage).  then_comes(before_damage, damage_calc).
then_comes(damage_calc, after_damage).    then_comes(after_damage, damage_end).
then_comes(damage_end, battle_step).

% Rule 11: if the defender's monsters have changed, the attack stops, and may be made again.
replayed(Card) :- phase(battle_step), defenders_changed(Card).
attack_ends :- replayed(_).
becomes(may_replay(Card)) :- replayed(Card).
ends(may_replay(Card)) :- may_replay(Card).

% What was put off until the very phase in which it arose is done as that phase would close.
is_overdue :- phase(end), away(_, _, _, _).
is_overdue :- overdue(_, _).
becomes(event(closing, game, earlier)) :- overdue(_, _).
next(match) :- overdue(_, _).

turns_to(damage_start) :- phase(battle_step), attacker(_), not replayed(_).
turns_to(end) :- phase(main1), heading_for(end).
turns_to(end) :- phase(main1), turn_player(Player), binds(_, no_battle_phase, Player).
begins(Phase) :- turns_to(Phase).
begins(Phase) :-
    phase(Now), then_comes(Now, Phase), not turns_to(_), not replayed(_), not is_overdue.

becomes(phase(Phase)) :- begins(Phase).
ends(phase(Phase)) :- phase(Phase), begins(_).
happens(Phase, game) :- begins(Phase).
new_moment.
opens(open).
next(check_triggers).
ends(used(Key, phase, Use)) :- used(Key, phase, Use), not is_overdue.

% Durations.
is_over(damage_calculation) :- phase(damage_calc).
is_over(damage_step) :- phase(damage_end).
is_over(battle_phase) :- phase(battle_end).
is_over(turn; end_phase; battle_phase; damage_step; damage_calculation; end_of_turn(Player)) :-
    next_turn, turn_player(Player).
expired(Id) :- expires(Id, Duration), is_over(Duration).
counts_down(turn_after_next, next_turn).  counts_down(next_turn, turn).
becomes(expires(Id, Less)) :- next_turn, expires(Id, Duration), counts_down(Duration, Less).
ends(expires(Id, Duration)) :- next_turn, expires(Id, Duration), counts_down(Duration, _).
ends(used(Key, battle, Use)) :- used(Key, battle, Use), phase(damage_end).

ends(mark(Card, awaiting_standby)) :-
    phase(standby), mark(Card, awaiting_standby), turn_player(Player), controller(Card, Player),
    not mark(Card, this_turn).

% A new turn ends all that was "for this turn", and its player draws.
next_turn :- begins(draw).
becomes(turn_player(Other); priority(Other)) :-
    next_turn, turn_player(Player), opponent(Player, Other).
ends(turn_player(Player); normal_summoned(Player); extra_summoned(Player)) :-
    next_turn, opponent(Player, _).
of_this_turn(set_this_turn; this_turn; last_turn; flipped_this_turn; attacked; fought; won).
of_this_turn(resolved_this_turn; activated_this_turn; summoned_this_turn; direct).
ends(mark(Card, Word)) :- next_turn, mark(Card, Word), of_this_turn(Word).
gets(Card, last_turn) :- next_turn, mark(Card, this_turn).
ends(attacks(Card, Count)) :- next_turn, attacks(Card, Count).
ends(has_attacked(Card, Target)) :- next_turn, has_attacked(Card, Target).
ends(used(Key, turn, Use)) :- next_turn, used(Key, turn, Use).
ends(record(Record); mark(Record, Word)) :- next_turn, record(Record), mark(Record, Word).

skips(Id) :- next_turn, binds(Id, skips_draw, Player), not turn_player(Player).
expired(Id) :- skips(Id).
draws(Player) :- next_turn, opponent(Player, _), not turn_player(Player), not skips(_).
draws_card(Card) :-
    draws(Player), order(Card, Place), controller(Card, Player),
    Place <= Other : order(Rival, Other), controller(Rival, Player).
draws_card(blank(Player, deck)) :- draws(Player), not order(Card, _) : controller(Card, Player).
batch(blank(Player, deck), 1) :- draws(Player).
sends(Card, hand) :- draws_card(Card).
gets(Card, drawn) :- draws_card(Card).
assumed(deck_order, Card) :- draws_card(Card), controller(Card, Player), shuffled(Player).

% A monster that was banished until the End Phase comes back as that begins.
comes_back(Card, Player) :- begins(end), away(Card, Player, _, _).
comes_back(Card, Player) :- phase(end), away(Card, Player, _, _).
sends(Card, Zone) :- comes_back(Card, _), away(Card, _, Zone, _).
enters(Card, Player) :- comes_back(Card, Player).
goes_to_defense(Card) :- comes_back(Card, _), away(Card, _, _, defense_position).
takes_effect(Card) :- comes_back(Card, _), away(Card, _, face_up, _).
out_of_scope(too_few_zones_to_return, Card) :-
    comes_back(Card, Player), free_monster_zones(Player, Free),
    #count { Other : comes_back(Other, Player) } > Free.

% A borrowed monster goes back, or to the graveyard if that side has no zone for it.
returns(Card, Player) :- lent(Card, Player, Id), expired(Id).
ends(lent(Card, Player, Id)) :- returns(Card, Player), lent(Card, Player, Id).
zones_on_return(Player, Free + Leaving) :-
    returns(_, Player), free_monster_zones(Player, Free), opponent(Player, Other),
    Leaving = #count { Card : returns(Card, Other) }.
changes_side(Card, Player) :- returns(Card, Player), zones_on_return(Player, Free), Free > 0.
sends(Card, graveyard) :- returns(Card, Player), zones_on_return(Player, 0).
out_of_scope(too_few_zones_to_return, Card) :-
    changes_side(Card, Player), zones_on_return(Player, Free),
    #count { Other : returns(Other, Player) } > Free.
