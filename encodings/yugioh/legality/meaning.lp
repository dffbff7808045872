% Which attempt the play of the transcript means.
%
% Out: makes(Try)  undecided: several bullets could be meant

% Playing a card comes before its other effects. Of bullets, one that takes the picks comes first.
comes_first(Try) :- legal(Try), plays_the_card(Try, _).
asks(Try, Selector, cards) :- uses(Try, Effect), pick(0, _, _), selects((Effect, 1), Selector).
takes_picks(Try) :-
    legal(Try), uses(Try, Effect), numbered(Effect, _, Option), Option > 0, pick(0, 1, Card),
    chooses((Effect, 1), _, _), selects((Effect, 1), Selector), fits(Try, Selector, Card).
could_be(Try) :- legal(Try), comes_first(Try) : comes_first(_); takes_picks(Try) : takes_picks(_).
makes(Try) :- could_be(Try), Try <= Other : could_be(Other).

meant(Number, Option) :- could_be(try(_, Effect)), numbered(Effect, Number, Option).
out_of_scope(which_effect, Card) :-
    meant(Number, _), meant(Other, _), Number < Other, play(0, _, Card).
undecided :- meant(_, Option), meant(_, Other), Option < Other.
out_of_scope(doubt(Why, Way), Card) :- doubtful(try(_, Way), Why), not legal(_), play(0, _, Card).
is_illegal :- play(0, _, _), not legal(_).
