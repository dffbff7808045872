% Amounts and conditions.
%
% In:  wants(User, Amount)  checks(User, Clause)
% Out: value(User, Amount, Number)  true(User, Clause)

wants(User, Measure) :- wants(User, scaled(_, _, Measure)).
asks(User, Selector, cards) :- wants(User, count(Selector)).
asks(User, Selector, cards) :- wants(User, total(_, Selector)).
asks(User, Selector, cards) :- wants(User, different(_, Selector)).
asks(User, Selector, records) :- wants(User, past(Selector)).
object(records, Record) :- record(Record).

measure(User, count(Selector), Count) :-
    wants(User, count(Selector)),
    Count = #sum { 1, Card : fits(User, Selector, Card), zone(Card, _);
                   Blanks, Player, Zone :
                       fits(User, Selector, blank(Player, Zone)), blanks(Player, Zone, Blanks) }.
measure(User, total(Stat, Selector), Total) :-
    wants(User, total(Stat, Selector)),
    Total = #sum { Number, Card : fits(User, Selector, Card), stat(Card, Stat, Number) }.
measure(User, different(Trait, Selector), Count) :-
    wants(User, different(Trait, Selector)),
    Count = #count { Value : fits(User, Selector, Card), is(Card, trait(Trait, Value)) }.
measure(User, past(Selector), Count) :-
    wants(User, past(Selector)),
    Count = #count { Record : fits(User, Selector, Record), record(Record) }.
measure(User, life(Side), Life) :-
    wants(User, life(Side)), sees(User, Side, side(Whose)), life(Whose, Life).
measure(User, damage_dealt, Amount) :- wants(User, damage_dealt), dealt(Amount).

% A half is rounded up.
value(User, exactly(Number), Number) :- wants(User, exactly(Number)).
value(User, scaled(Times, Over, Measure), Times / |Times| * ((|Times| * Number + Over - 1) /
    Over)) :-
    wants(User, scaled(Times, Over, Measure)), measure(User, Measure, Number).

% A card that starts on the field does not say what it was made of.
out_of_scope(materials_unknown, Card) :-
    wants(User, total(materials_used, Selector)), fits(User, Selector, Card),
    not tally(Card, materials_used, _).

tests(User, Word) :- checks(User, Clause), met_by(Clause, Word).
tests(User, Word) :- checks(User, Clause), met_without(Clause, Word).
wants(User, (Left; Right)) :- tests(User, Word), test(Word, Left, Right, _, _).
passes(User, Word) :-
    tests(User, Word), test(Word, Left, Right, Low, High),
    value(User, Left, One), value(User, Right, Other), Low <= One - Other <= High.
passes(User, during(Phase, Side)) :-
    tests(User, during(Phase, Side)), is_now(Phase), sees(User, Side, side(Whose)),
    turn_player(Whose).

is_now(any; Phase) :- phase(Phase).
is_now(battle) :- phase(battle_start; battle_step; battle_end).
is_now(battle) :- damage_step.

true(User, Clause) :- checks(User, Clause), met_by(Clause, Word), passes(User, Word).
true(User, Clause) :- checks(User, Clause), met_without(Clause, Word), not passes(User, Word).
