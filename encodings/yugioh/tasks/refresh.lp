% ATK, DEF and Levels as effects leave them. This is a step of its own, repeated until nothing
% changes, since selectors read the numbers that it derives.

wants(User, Amount) :- present(User, Rule, _, _), kind(Rule, (changes; sets)), amount(Rule, Amount).
given(User, Kind, Card, Stat, Number) :-
    applies(User, Kind, Card), zone(Card, face_up), active(User, Rule), how(Rule, stat(Stat)),
    amount(Rule, Amount), value(User, Amount, Number), number(Card, Stat, _).

original(atk, original_atk).  original(def, original_def).  original(level, original_level).
lowest(atk, 0).  lowest(def, 0).  lowest(level, 1).

set_to(Card, Stat, Number) :- given(_, sets, Card, Stat, Number).
starts_at(Card, Stat, Number) :- set_to(Card, Stat, Number), original(Stat, _).
starts_at(Card, Stat, Number) :-
    set_to(Card, Original, Number), original(Stat, Original), not set_to(Card, Stat, _).
altered(Card, Stat) :- starts_at(Card, Stat, _).
altered(Card, Stat) :- given(_, changes, Card, Stat, _).
altered(Card, Stat) :- change(_, Card, Stat, _).
comes_to(Card, Stat, Total) :-
    altered(Card, Stat),
    Total = #sum { Number, start : starts_at(Card, Stat, Number);
                   Number, start : number(Card, Stat, Number), not starts_at(Card, Stat, _);
                   Amount, rule(User) : given(User, changes, Card, Stat, Amount);
                   Amount, Id : change(Id, Card, Stat, Amount) }.

ends(current(Card, Stat, Number)) :- current(Card, Stat, Number).
becomes(current(Card, Stat, Number)) :- set_to(Card, Stat, Number), original(_, Stat).
becomes(current(Card, Stat, Total)) :-
    comes_to(Card, Stat, Total), lowest(Stat, Least), Total >= Least.
becomes(current(Card, Stat, Least)) :-
    comes_to(Card, Stat, Total), lowest(Stat, Least), Total < Least.

% Which of two effects that set a number prevails, and what an earlier one still adds, is a matter
% of rulings.
out_of_scope(numbers_stacked, Card) :-
    set_to(Card, Stat, Number), set_to(Card, Stat, Other), Number < Other.
is_fixed(Card, Stat, Id) :- mark(Card, fixed(Stat, Id)), change(Id, Card, Stat, _).
out_of_scope(numbers_stacked, Card) :- is_fixed(Card, Stat, _), given(_, changes, Card, Stat, _).
out_of_scope(numbers_stacked, Card) :-
    is_fixed(Card, Stat, Id), change(Earlier, Card, Stat, _), Earlier < Id,
    expires(Earlier, Duration),
    not expires(Id, Duration).
out_of_scope(too_large, Card) :- comes_to(Card, _, Total), Total > 1000000.
