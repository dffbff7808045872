% What each action does. `deck` and `other` change nothing that is tracked.
%
% In:  doing(Link, Card, Index, Verb)
% Out: hits(Link, Card)  what the link's present action would act on

hits(Link, Other) :-
    resolving(Link, Index), link(Link, Card, Player), action(Card, Index, _, Verb),
    acts_on(Card, Index, Selector), selects(Link, Selector, Other),
    susceptible(Verb, Other, now, Player).

actor(Player) :- resolving(Link, _), link(Link, _, Player).
acted_on(Verb, Other) :- doing(Link, _, _, Verb), hits(Link, Other).

moves(Other, Zone) :-
    acted_on(destroy, Other), doing(_, Card, Index, _), destroys_to(Card, Index, Zone).
moves(Other, banished) :- acted_on(banish, Other).
moves(Other, hand) :- acted_on(to_hand, Other).

turns(Other, set) :- acted_on(flip_down, Other).
becomes(defense(Other); set_this_turn(Other)) :- acted_on(flip_down, Other).

becomes(disabled(Other, Card)) :-
    acted_on(disable, Other), doing(_, Card, _, _), not disabled(Other, _).

% With no free zone these do nothing. With too few the player would choose, and no play says how.
brought(Verb, Other) :-
    acted_on(Verb, Other), needs_a_zone(Verb), actor(Player), not free_monster_zones(Player, 0).
out_of_scope(too_few_zones, Card) :-
    doing(_, Card, _, _), actor(Player), free_monster_zones(Player, Free),
    #count { Other : brought(_, Other) } > Free.

moves(Other, face_up) :- brought(special_summon, Other).
enters(Other, Player) :- brought(special_summon, Other), actor(Player).
takes_effect(Other) :- brought(special_summon, Other).
happens((summon; special_summon), Other) :- enters(Other, _).

changes_side(Other, Player) :- brought(take_control, Other), actor(Player).
becomes(lent(Other, Player)) :-
    brought(take_control, Other), controller(Other, Player), not lent(Other, _).
ends(lent(Other, Player)) :- changes_side(Other, Player).

% Tokens come all or not at all. Each is numbered after the cards that there are.
new_token(Cards + Number, Card, Index, Whose) :-
    doing(_, Card, Index, tokens), makes_tokens(Card, Index, Side, Count), Number = 1..Count,
    actor(Player), side(Player, Side, Whose), free_monster_zones(Whose, Free), Free >= Count,
    Cards = #count { Other : zone(Other, _) }.
becomes(made(Token, Card, Index, Whose); zone(Token, face_up); defense(Token)) :-
    new_token(Token, Card, Index, Whose).
enters(Token, Whose) :- new_token(Token, _, _, Whose).

becomes(countered(Lower, Verb, Link)) :-
    doing(Link, _, _, Verb), Verb = (negate; negate_effect), answers(Link, Lower).
becomes(summon_negated(Monster)) :-
    doing(Link, _, _, negate), refers(Link, that, Monster), zone(Monster, summoning).

boosted(Target, Amount) :-
    doing(Link, Card, Index, atk), adds_atk(Card, Index, Amount),
    good_target(Link, Target), monster(Target), on_field(Target).
becomes(boost(Target, Amount)) :- boosted(Target, Amount), not boost(Target, _).
becomes(boost(Target, Before + Amount)) :- boosted(Target, Amount), boost(Target, Before).
ends(boost(Target, Before)) :- boosted(Target, _), boost(Target, Before).

times(Count) :- doing(Link, Card, Index, life), for_each_paid(Card, Index), paid(Link, Count).
times(1) :- doing(_, Card, Index, life), not for_each_paid(Card, Index).
gains_life(Whose, Amount * Times) :-
    doing(_, Card, Index, life), adds_life(Card, Index, Side, Amount), times(Times),
    actor(Player), side(Player, Side, Whose).

becomes(attacks_stopped(Other)) :-
    doing(_, _, _, stop_attacks), actor(Player), opponent(Player, Other).
