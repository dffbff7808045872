% Rules 7 and 8: before each `response` window, and as each phase begins, settle which effects
% have their occasion.

% A mandatory or "if" effect answers any moment since the last check. All else needs the last.
timely(Effect, Card, That) :- met(Effect, Card, That, last).
timely(Effect, Card, That) :- met(Effect, Card, That, earlier), how(Effect, (mandatory; patient)).

becomes(occasion(Effect, Card, That)) :-
    timely(Effect, Card, That), in_range(Effect) : effect(Effect, _, trigger).
becomes(missed(Effect, Card)) :-
    met(Effect, Card, _, _), effect(Effect, _, trigger), in_range(Effect), not timely(Effect, _, _).

ends(met(Effect, Card, That, Age)) :- met(Effect, Card, That, Age).
ends(missed(Effect, Card)) :- missed(Effect, Card).
ends(declined(Effect)) :- declined(Effect).
