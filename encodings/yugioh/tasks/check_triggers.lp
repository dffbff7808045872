% Rules 7 and 8: before each `response` window, and as each phase begins, settle whose `when` is
% met.

in_place(Card) :- trigger(Card), from(Card, Zone), zone(Card, Zone).

% A mandatory or "if" trigger answers any moment since the last check. All else needs the last.
patient(Card) :- trigger(Card), not optional(Card, when).
timely(Card, That) :- seen(Card, That, last).
timely(Card, That) :- seen(Card, That, earlier), patient(Card).

becomes(occasion(Card, That)) :- timely(Card, That), in_place(Card) : trigger(Card).
becomes(missed(Card)) :- seen(Card, _, _), in_place(Card), not timely(Card, _).

ends(missed(Card)) :- missed(Card).
ends(declined(Card)) :- declined(Card).
