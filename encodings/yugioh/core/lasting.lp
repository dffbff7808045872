% `negates` and `forbids`: which are working, and on what.
%
% Out: working(Card)                     its `negates` and `forbids` apply
%      negating(Card, Other, Guise)  forbidding(Card, Other)

% Rule 11: a beaten monster loses them.
live(Card) :- in_force(Card, _), zone(Card, face_up), not disabled(Card, _), not beaten(Card).

asks(card(Card), Selector) :- live(Card), negates(Card, Selector).
asks(card(Card), Selector) :- live(Card), forbids(Card, Selector).

covers(Card, Selector, Other, Guise) :-
    live(Card), fits(card(Card), Selector, Other, Guise),
    keeps(Card, Word, Other) : word(Selector, Word), Word = (that; target).

threatens(Card, Other) :-
    negates(Card, Selector), covers(Card, Selector, Other, now), live(Other), Card != Other.

% First, all that can be settled without breaking a circle.
surely_on(Card)  :- live(Card), surely_off(Other) : threatens(Other, Card).
surely_off(Card) :- threatens(Other, Card), surely_on(Other).
unsettled(Card)  :- live(Card), not surely_on(Card), not surely_off(Card).

leads_to(Card, Other) :- threatens(Card, Other), unsettled(Card), unsettled(Other).
leads_to(Card, Other) :- leads_to(Card, Between), threatens(Between, Other), unsettled(Other).

% In a circle the older prevails.
yields_to(Card, Other) :-
    threatens(Card, Other), leads_to(Other, Card),
    in_force(Card, Age), in_force(Other, OtherAge), (OtherAge, Other) < (Age, Card).

working(Card) :-
    live(Card), switched_off(Other) : threatens(Other, Card), not yields_to(Other, Card).
switched_off(Card) :- threatens(Other, Card), not yields_to(Other, Card), working(Other).

negating(Card, Other, Guise) :-
    working(Card), negates(Card, Selector), covers(Card, Selector, Other, Guise),
    not yields_to(Card, Other).
forbidding(Card, Other) :-
    working(Card), forbids(Card, Selector), covers(Card, Selector, Other, now).
