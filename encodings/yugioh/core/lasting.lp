% Continuous and lingering effects: which are working, and on what.
%
% Out: active(User, Rule)            applies(User, Kind, Object)  binds(User, Kind, Player)
%      negated(Card)                 opposes(User, Object): it is among what the rule is against
%      immune(Card, User)            the card is unaffected by this user's effect

present(Rule, Rule, Card, Player) :-
    rule(Rule, Card), works_from(Rule, Zone), is(Card, Zone), controller(Card, Player),
    in_force(Card, _) : on_field(Card), Zone != set.
present(Id, Rule, Card, Player) :- lasts(Id, Rule, Card, Player).
reader(User, Card, Player) :- present(User, _, Card, Player).
points(Rule, self, Card) :- present(Rule, Rule, Card, _).

checks(User, Clause) :- present(User, Rule, _, _), requires(Rule, Clause).
asks(User, Selector, (cards; effects; tokens)) :- present(User, Rule, _, _), covers(Rule, Selector).
asks(User, Selector, (cards; effects)) :- present(User, Rule, _, _), against(Rule, Selector).
ready(User, Rule) :- present(User, Rule, _, _), true(User, Clause) : requires(Rule, Clause).

reaches(User, Kind, Object) :-
    ready(User, Rule), kind(Rule, Kind), covers(Rule, Selector), fits(User, Selector, Object).
opposes(User, Object) :- ready(User, Rule), against(Rule, Selector), fits(User, Selector, Object).

% "Unaffected" is judged before any negation that it would keep off.
object(effects, effect_of(User)) :- present(User, _, _, _), kind(_, unaffected).
is(effect_of(User), Word) :- present(User, _, Card, _), kind(_, unaffected), is_card(Card, Word).
is_card(Card, Word) :- kind(_, unaffected), printed(Card, Word).
is_card(Card, (card(Card); side(Player))) :- kind(_, unaffected), controller(Card, Player).
immune(Card, User) :-
    reaches(Own, unaffected, Card), opposes(Own, effect_of(User)),
    present(Own, _, Source, _), not disabled(Source, _, _).

% A face-up card's own effects, and those that last while it stays, end while it is negated.
% Rule 11: a beaten monster loses them.
held_by(Rule, Card) :-
    present(Rule, Rule, Card, _), zone(Card, face_up), not how(Rule, unnegatable).
held_by(Id, Card) :- lasts(Id, _, Card, _), expires(Id, source).
would_negate(User, Card) :-
    reaches(User, negates, Card), zone(Card, face_up), not immune(Card, User).
silenced(Card) :- disabled(Card, _, _).
silenced(Card) :- would_negate(User, Card), not held_by(User, _).
live(Card) :- in_force(Card, _), not silenced(Card), not mark(Card, beaten).
threatens(Card, Other) :-
    would_negate(User, Other), held_by(User, Card), live(Card), live(Other), Card != Other.

% First, all that can be settled without breaking a circle.
surely_on(Card)  :- threatens(Card, _), surely_off(Other) : threatens(Other, Card).
surely_off(Card) :- threatens(Other, Card), surely_on(Other).
unsettled(Card, Other) :-
    threatens(Card, Other), not surely_on(Card), not surely_off(Card), not surely_off(Other).
leads_to(Card, Other) :- unsettled(Card, Other).
leads_to(Card, Other) :- leads_to(Card, Between), unsettled(Between, Other).

% In a circle the older prevails.
yields_to(Card, Other) :-
    threatens(Card, Other), leads_to(Other, Card),
    in_force(Card, Age), in_force(Other, OtherAge), (OtherAge, Other) < (Age, Card).

working(Card) :-
    live(Card), switched_off(Other) : threatens(Other, Card), not yields_to(Other, Card).
switched_off(Card) :- threatens(Other, Card), not yields_to(Other, Card), working(Other).

active(User, Rule) :- ready(User, Rule), working(Card) : held_by(User, Card).
applies(User, Kind, Object) :-
    active(User, _), reaches(User, Kind, Object), not immune(Object, User),
    not yields_to(Card, Object) : held_by(User, Card).
binds(User, Kind, Player) :-
    active(User, Rule), kind(Rule, Kind), whose(Rule, Side), sees(User, Side, side(Player)).

negated(Card) :- disabled(Card, _, _).
negated(Card) :- applies(_, negates, Card), zone(Card, face_up).
