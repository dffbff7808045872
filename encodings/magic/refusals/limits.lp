% Where a board outgrows the solver. This states no rule of the game.
%
% clingo's integers have 32 bits, and wrap round without a word. Two numbers within `most_number`
% can be added safely; a product or a long sum is checked without being worked out.
%
% Out: unanswerable(board, past_limit(number | borrowed))
%      The driver refuses as soon as this is possible, before a number can wrap round.
%      unanswerable(board, borrows_too_much)   in a search, on the boards that `solve` refuses

#program base.

#const most_number = 1000000000.
#const most_borrowed = 300.
% Sums are checked in these units: 5,000 terms can neither wrap round nor lose enough to rounding.
#const coarse = 16384.

% A search counts the abilities of all the boards that it chooses among.
borrowing_limit(most_borrowed) :- not searching.
borrowing_limit(most_borrowed * 100) :- searching.

% A factor of 0 is dropped by a rule of its own: clingo may divide before it compares.
counter_factors(Side, Count) :-
    counter_size(Kind, Power, Toughness), counters(_Run, _Object, Kind, Count), Count > 0,
    Side = (Power; Toughness).
unanswerable(board, past_limit(number)) :-
    counter_factors(Side, Count), |Side| > most_number / Count.


#program measure(pass, stage).

unanswerable(board, past_limit(number)) :-
    working(pass, stage, View, Node, _Op), value(View, Node, Number), |Number| > most_number.
factors(pass, stage, Left, Right) :-
    operands(pass, stage, _View, _Node, "times", Left, Right), Right != 0.
unanswerable(board, past_limit(number)) :-
    factors(pass, stage, Left, Right), |Left| > most_number / |Right|.
unanswerable(board, past_limit(number)) :-
    working(pass, stage, View, Node, fold(sum, _Quantity, _Set)),
    #sum { |Number| / coarse, Member : gauge(View, Node, Member, Number), |Number| >= coarse }
        > most_number / coarse.


#program size(pass, stage).

unanswerable(board, past_limit(number)) :-
    unswitched(at(pass, stage), _World, _Object, _Side, Number), |Number| > most_number.
unanswerable(board, past_limit(number)) :-
    large_bonus(Side), is_sized(at(pass, stage), World, Object), stored_in(World, bonus, Store),
    #sum { |Number| / coarse, Effect, Index :
        has(Store, Object, bonus, bonus(Effect, Index, Side, Number)) } > most_number / coarse.


#program word_sizes(pass).

% Most boards have none, which spares them the sum above.
large_bonus(Side) :-
    instruction(pass, _View, _Effect, add(bonus, bonus(_Maker, _Index, Side, Number))),
    |Number| >= coarse.


#program word_abilities(pass).

% Objects that borrow from each other double their abilities at each step.
unanswerable(board, past_limit(borrowed)) :-
    making(pass, View, Effect, _Index, borrow(_Lenders, _Kind, _Values)),
    borrowing_limit(Most),
    #count { Instance : instruction(pass, View, Effect, add(ability, Instance)) } > Most.
unanswerable(board, borrows_too_much) :-
    searching, making(pass, View, Effect, _Index, borrow(_Lenders, _Kind, _Values)),
    #count { Instance : instruction(pass, View, Effect, add(ability, Instance)) } > most_borrowed.
