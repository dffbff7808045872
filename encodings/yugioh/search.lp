% The rules run backward: the play is not given but chosen, so there is a model for each legal
% pass or activation, with the state that it leads to.
%
% In:  may_add_link
% Out: chosen(Deed, Who, Target)  chosen_pay(Card)

1 { choose(pass, Player, nothing, none) : offer_pass(Player);
    choose(activate, Card, Way, Target) : offer(activate, Card, Way, Target), may_add_link } 1.

pass(Player) :- choose(pass, Player, _, _).
play(activate, Card) :- choose(activate, Card, _, _).
target(Target) :- choose(activate, _, _, Target).
pay(Other) :- choose(activate, Card, Way, _), offer_pays(activate, Card, Way, Other).

chosen(Deed, Who, Target) :- choose(Deed, Who, _, Target).
chosen_pay(Card) :- pay(Card).
