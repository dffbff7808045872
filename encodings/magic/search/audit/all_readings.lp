% Whether any reading at all has some properties together.
%
% The boards are abstract: lands, and effects that say "All X are Y", with or without "in addition".
% Effects are numbered from the oldest. A reading is any table from what it sees to the next effect.
% It sees how many effects there are, their dependencies now and at each earlier step, and what it
% picked then. A Moment is `start`, or then(Moment, Effect). A land's Types are a set, as bits.
%
% In:  says(Row, Effect, From, To, sets | adds)   a Row is the effects of one or more boards
%      board(Board, Row)  land(Board, Types)
%      less_land(Board, Land, Smaller)  less_effect(Board, Effect, Smaller)
%      property(Name)
% Out: wanted(Name)  left_out(Board)   both open, for the search to assume

% What the effects do, in every order.
waiting(Row, start, Effect) :- says(Row, Effect, _From, _To, _Way).
waiting(Row, then(Moment, Effect), Other) :-
    waiting(Row, Moment, Effect), waiting(Row, Moment, Other), Effect != Other.
is_open(Row, Moment) :- waiting(Row, Moment, _Effect).

lies(Board, Row, Land) :- board(Board, Row), land(Board, Land).
types(Row, start, Land, Land) :- lies(_Board, Row, Land).
meets(Row, Moment, Effect, Land, Types, Types & From, To, Way) :-
    waiting(Row, Moment, Effect), says(Row, Effect, From, To, Way), types(Row, Moment, Land, Types).
types(Row, then(Moment, Effect), Land, Types) :-
    meets(Row, Moment, Effect, Land, Types, 0, _To, _Way).
types(Row, then(Moment, Effect), Land, To) :-
    meets(Row, Moment, Effect, Land, _Types, Shared, To, sets), Shared > 0.
types(Row, then(Moment, Effect), Land, Types ? To) :-
    meets(Row, Moment, Effect, Land, Types, Shared, To, adds), Shared > 0.
applies(Row, Moment, Effect, Land) :-
    meets(Row, Moment, Effect, Land, _Types, Shared, _To, _Way), Shared > 0.

% CR 613.8a.
shows_on(Row, Moment, Effect, Other, Land) :-
    applies(Row, Moment, Effect, Land), waiting(Row, Moment, Other), Other != Effect,
    not applies(Row, then(Moment, Other), Effect, Land).
shows_on(Row, Moment, Effect, Other, Land) :-
    applies(Row, then(Moment, Other), Effect, Land), not applies(Row, Moment, Effect, Land).
depends(Board, Moment, Effect, Other) :-
    lies(Board, Row, Land), shows_on(Row, Moment, Effect, Other, Land).
reaches(Board, Moment, Effect, Other) :- depends(Board, Moment, Effect, Other).
reaches(Board, Moment, Effect, Other) :-
    reaches(Board, Moment, Effect, Between), depends(Board, Moment, Between, Other).

% What a reading sees. The dependencies of a moment are one number, with a bit for each.
graph(Board, Moment, Graph) :-
    board(Board, Row), is_open(Row, Moment),
    Graph = #sum { 2 ** (4 * Effect + Other) : depends(Board, Moment, Effect, Other) }.
sees(Board, start, first(Count, Graph)) :-
    graph(Board, start, Graph), board(Board, Row),
    Count = #count { Effect : waiting(Row, start, Effect) }.
sees(Board, then(Moment, Effect), later(View, Effect, Graph)) :-
    sees(Board, Moment, View), graph(Board, then(Moment, Effect), Graph).
may_pick(View, Effect) :-
    sees(Board, Moment, View), board(Board, Row), waiting(Row, Moment, Effect).

% Any reading.
view(View) :- may_pick(View, _Effect).
{ picks(View, Effect) : may_pick(View, Effect) } 1 :- view(View).

{ wanted(Name) } :- property(Name).
{ left_out(Board) } :- board(Board, _Row).

passes(Board, start) :- board(Board, _Row), not left_out(Board).
passes(Board, then(Moment, Effect)) :-
    passes(Board, Moment), sees(Board, Moment, View), picks(View, Effect).
ends(Board, Moment) :- passes(Board, Moment), board(Board, Row), not is_open(Row, Moment).

:- wanted("one-next"), passes(Board, start), 0 = { ends(Board, _Moment) }.

% As in comparisons.lp, a board that is left without an order counts for no other property.
order(Row, then(Moment, Effect)) :-
    waiting(Row, Moment, Effect), not is_open(Row, then(Moment, Effect)).
step_of(then(Moment, Effect), Moment, Effect) :- order(_Row, then(Moment, Effect)).
step_of(Order, Moment, Effect) :- step_of(Order, then(Moment, Effect), _Later).

goes_early(Board, Order) :-
    depends(Board, Moment, Effect, Other), not reaches(Board, Moment, Other, Effect),
    step_of(Order, Moment, Effect).
:- wanted("dependents-wait"), ends(Board, Order), goes_early(Board, Order).

% The Land ends otherwise at one Moment than at another.
differs(Row, Moment, Other, Land) :-
    compared(Row, Moment, Other), types(Row, Moment, Land, Types),
    not types(Row, Other, Land, Types).
compared(Row, Order, Other) :- order(Row, Order), order(Row, Other).
compared(Row, Order, Other) :- order(Row, Order), order(Row, then(Other, _Idle)).

unlike(Board, Order, Other, Land) :- lies(Board, Row, Land), differs(Row, Order, Other, Land).

overtakes(Order) :- step_of(Order, then(_Moment, Effect), Later), Later < Effect.
by_timestamp(Board, Order) :- board(Board, Row), order(Row, Order), not overtakes(Order).
meets_dependency(Board, Order) :-
    depends(Board, Moment, _Effect, _Other), step_of(Order, Moment, _Next).
:-
    wanted("timestamps-suffice"), ends(Board, Order), not meets_dependency(Board, Order),
    unlike(Board, Order, Listed, _Land), by_timestamp(Board, Listed).

% clash(Property, Board, Order, Smaller, Other): the two boards may not end in these two orders.
:-
    wanted(Name), clash(Name, Board, Order, Smaller, Other), ends(Board, Order), ends(Smaller, Other).

clash("no-bystander", Board, Order, Smaller, Other) :-
    less_land(Board, Gone, Smaller), unlike(Board, Order, Other, Land), Land != Gone.

% A moment of the board without the Idle effect, in the numbers that the others have beside it.
renumbered(Idle, start, start) :- waiting(_Row, start, Idle).
renumbered(Idle, then(Moment, Effect), then(Same, Effect)) :-
    renumbered(Idle, Moment, Same), step_of(_Order, Moment, Effect), Effect < Idle.
renumbered(Idle, then(Moment, Effect), then(Same, Effect + 1)) :-
    renumbered(Idle, Moment, Same), step_of(_Order, Moment, Effect), Effect >= Idle.
acts_on(Row, Land, Order, Effect) :-
    applies(Row, Moment, Effect, Land), step_of(Order, Moment, Effect).
acts(Board, Order, Effect) :- lies(Board, Row, Land), acts_on(Row, Land, Order, Effect).
ends_with(Board, Same, Idle) :- board(Board, Row), order(Row, then(Same, Idle)).
idle_shows(Board, Idle, Order, Same) :-
    unlike(Board, Order, Same, _Land), ends_with(Board, Same, Idle), not acts(Board, Order, Idle).
clash("no-idle-influence", Board, Order, Smaller, Other) :-
    idle_shows(Board, Idle, Order, Same), less_effect(Board, Idle, Smaller),
    renumbered(Idle, Other, Same).

% A model leaves out no board that it could have kept.
#heuristic left_out(Board) : board(Board, _Row). [1, false]

#defined less_effect/3.  #defined less_land/3.
#show left_out/1.
