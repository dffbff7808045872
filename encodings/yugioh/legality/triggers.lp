% Rules 8 and 9: which triggers wait, and in what order (SEGOC).
%
% Out: group(Card, Group)  of a raised trigger;  waits(Card, Group)
%      out_of_order(Deed, Card, Why, Detail)

raised(Card) :- grouped(Card), occasion(Card, _).

group(Card, 1) :- raised(Card), mandatory(Card), own_turn(Card).
group(Card, 2) :- raised(Card), mandatory(Card), not own_turn(Card).
group(Card, 3) :- raised(Card), not mandatory(Card), own_turn(Card).
group(Card, 4) :- raised(Card), not mandatory(Card), not own_turn(Card).

% A raised trigger waits for as long as it could legally be activated.
surveyed(activate, Card) :- raised(Card).
candidate(Deed, Card) :- surveyed(Deed, Card).
waits(Card, Group) :- group(Card, Group), viable(activate, Card, _, _).

must_be_activated(Card, Group) :- waits(Card, Group), mandatory(Card).

goes_no_later(activate, Card, Group) :- group(Card, Own), must_be_activated(_, Group), Own <= Group.
out_of_order(Deed, Card, skips_mandatory, Trigger) :-
    candidate(Deed, Card), must_be_activated(Trigger, Group), not goes_no_later(Deed, Card, Group).
out_of_order(activate, Card, was_declined, none) :- activating(Card), declined(Card).
