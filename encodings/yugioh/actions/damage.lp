% Damage, by battle or by an effect.
%
% In:  hurts(Player, Amount, by_battle|by_effect)
% Out: harmed(Player, Amount)

% A rule that names monsters is about the battles that involve them.
bears_on(User, Rule, Player) :-
    hurts(Player, _, Cause), binds(User, (no_damage; scales_damage), Player), active(User, Rule),
    how(Rule, Cause) : how(Rule, some_kinds);
    1 <= #count { Card : reaches(User, _, Card), role(Card, _); any : not covers(Rule, _) }.
shielded(Player) :- bears_on(_, Rule, Player), kind(Rule, no_damage).
scaled(Player, How) :- bears_on(_, Rule, Player), how(Rule, How), How = (half; twice).

doubled(Player, 2 * Amount) :- hurts(Player, Amount, _), scaled(Player, twice).
doubled(Player, Amount) :- hurts(Player, Amount, _), not scaled(Player, twice).
harmed(Player, (Amount + 1) / 2) :-
    doubled(Player, Amount), Amount > 0, not shielded(Player), scaled(Player, half).
harmed(Player, Amount) :-
    doubled(Player, Amount), Amount > 0, not shielded(Player), not scaled(Player, half).

gains_life(Player, -Amount, damage) :- harmed(Player, Amount).
happens(damaged, player(Player)) :- harmed(Player, _).
gets(player(Player), Cause) :- harmed(Player, _), hurts(Player, _, Cause).
becomes(dealt(Amount)) :- noted(damage_dealt), harmed(_, Amount).
ends(dealt(Amount)) :- dealt(Amount), harmed(_, _).
