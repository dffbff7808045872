% An activation, in its order: the Spell or Trap is put face-up, the cost is paid, the target is
% chosen. Each is judged on the cards as the one before left them.
%
% Out: aim(Deed, Card, Way, Target)     a legal target, or `none` where none is needed
%      viable(Deed, Card, Way, Target)  legal, but for the order of triggers

asks(card(Card), Selector) :- activating(Card), costs_card(Card, _, Selector).
asks(card(Card), Selector) :- activating(Card), targets(Card, Selector).
asks(card(Card), Selector) :- activating(Card), acts_on(Card, 1, Selector).

guise(Card, placed, face_up, Player) :-
    activating(Card), spell_trap(Card), controller(Card, Player).
guise(Other, sent, graveyard, Player) :-
    activating(Card), costs_card(Card, graveyard, _), first_holder(Other, Player).

eligible(Card, Selector, Other, Guise) :-
    activating(Card), fits(card(Card), Selector, Other, Guise), not word(Selector, that).
eligible(Card, Selector, Other, Guise) :-
    that(Card, Other), fits(card(Card), Selector, Other, Guise), Guise != sent.

before_cost(Card, Card, placed) :- guise(Card, placed, _, _).
before_cost(Card, Other, now) :-
    eligible(Card, _, Other, now), not guise(Other, placed, _, _).
before_cost(Card, Other, now) :- eligible(Card, _, Other, now), Other != Card.

price(activate, Card, 1, 1) :- activating(Card), costs_card(Card, _, _), not costs_any_number(Card).
price(activate, Card, 1, #sup) :- activating(Card), costs_any_number(Card).
payable(activate, Card, Other) :-
    costs_card(Card, To, Selector), eligible(Card, Selector, Other, Guise),
    before_cost(Card, Other, Guise), guise(Other, Guise, Zone, _), Zone != To, Zone != gone.

after_cost(Card, Way, Other, Guise) :-
    way(activate, Card, Way), before_cost(Card, Other, Guise), not pays(activate, Card, Way, Other).
after_cost(Card, Way, Other, sent) :-
    pays(activate, Card, Way, Other), costs_card(Card, graveyard, _).

% Rule 11: a beaten monster cannot be targeted.
may_target(activate, Card, Way, Target) :-
    targets(Card, Selector), eligible(Card, Selector, Target, Guise),
    after_cost(Card, Way, Target, Guise), not beaten(Target) : Guise = now.

% Rule 8: a mandatory trigger needs no legal target and no useful action.
needs_target(activate, Card) :- targets(Card, _), not mandatory(Card).
aim(Deed, Card, Way, Target) :- may_target(Deed, Card, Way, Target).
aim(Deed, Card, Way, none) :-
    way(Deed, Card, Way), not may_target(Deed, Card, Way, _), not needs_target(Deed, Card).

trial((Card, Way, Target), Card, Player) :-
    aim(activate, Card, Way, Target), controller(Card, Player).
aimed_at((Card, Way, Target), Target) :-
    aim(activate, Card, Way, Target), not pays(activate, Card, Way, Target).
room((Card, Way, Target), Player, Free) :-
    aim(activate, Card, Way, Target), room_after(activate, Card, Way, Player, Free).
can_counter(Trial, link) :- trial(Trial, Card, _), answers_link(Card).
can_counter(Trial, summon) :- trial(Trial, Card, _), answers_summon(Card, _).

would_hit(Card, Way, Other) :-
    action(Card, 1, do, Verb), acts_on(Card, 1, Selector), eligible(Card, Selector, Other, Guise),
    after_cost(Card, Way, Other, Guise), controller(Card, Player),
    susceptible(Verb, Other, Guise, Player).
reaches((Card, Way, Target)) :- aim(activate, Card, Way, Target), would_hit(Card, Way, Target).
reaches((Card, Way, Target)) :-
    aim(activate, Card, Way, Target), would_hit(Card, Way, _),
    acts_on(Card, 1, Selector), not word(Selector, target).

useless(activate, Card, Way, Target) :-
    aim(activate, Card, Way, Target), not able((Card, Way, Target)), not mandatory(Card).

viable(Deed, Card, Way, Target) :-
    aim(Deed, Card, Way, Target), not barred(Deed, Card, _, _, _),
    not flawed(Deed, Card, Way, _, _, _), not useless(Deed, Card, Way, Target).
