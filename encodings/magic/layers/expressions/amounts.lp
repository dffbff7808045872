% The value of an amount in a view. A condition is an amount that is 1 or 0.
%
% In:  amount(Node, Op)  life(Player, Life)  starting_life(Life)  stated(Holder, Name, Number)
% Out: value(View, Node, Number)     exactly one

#program base.

is_measured(Node) :- amount(Node, _Op).
needs_choice(Node, Key) :- amount(Node, chosen(Key)).
needs_choice(Node, "mode") :- amount(Node, chose(_Mode)).

% One object at most, which spares a search the sums of several.
several(Selector) :-
    clause(Selector, Clause), not anchor(Clause, self), not anchor(Clause, it),
    not anchor(Clause, attached).
several(Selector) :- clause(Selector, Clause), clause(Selector, Other), Clause < Other.
several(Values) :- values(Values, Op), Op != you, Op != active, Op != player(it).

untold_types(Count) :-
    creature_types(Total), Told = #count { Type : telling_type(Type), Type != others },
    Count = Total - Told.


#program probe(pass, stage).

contends(View, Node, Number) :-
    due(pass, stage, View, Node), amount(Node, greatest(Players, Inner)),
    named(View, Players, Player), View = view(World, Context, _It),
    value(view(World, Context, Player), Inner, Number).


#program measure(pass, stage).

working(pass, stage, View, Node, Op) :- due(pass, stage, View, Node), amount(Node, Op).
value(view(World, Context, It), Child, Number) :-
    due(pass, stage, view(World, Context, It), Node), It != none, has_common(Node, Child),
    value(view(World, Context, none), Child, Number).

member(View, Set, Member) :-
    due(pass, stage, View, Node), ranges_over(Node, Set), selects(View, Set, Member),
    clause(Set, _Clause).
member(View, Set, Member) :-
    due(pass, stage, View, Node), ranges_over(Node, Set), named(View, Set, Member).

% A spell that resolves need not be listed as an object, so its entry may state that it was kicked.
asks_of_spell(View, Set, Entry, Name) :-
    due(pass, stage, View, Node), amount(Node, exists(Set)), clause(Set, Clause),
    anchor(Clause, self), literal(Clause, yes, status(Name)), stated_status(Name),
    1 = { literal(Clause, _Sign, _Test) }, View = view(_World, resolved(Entry, _Index), _It),
    not object(Entry).
member(View, Set, Entry) :-
    due(pass, stage, View, _Node), asks_of_spell(View, Set, Entry, Name),
    stated(Entry, Name, Number), Number > 0.

value(View, Node, Number) :- working(pass, stage, View, Node, number(Number)).

% CR 107.2, 607.5a: a number that cannot be determined is 0.
value(View, Node, Number) :-
    working(pass, stage, View, Node, chosen(Key)), View = view(_World, Context, _It),
    chose(Context, Key, Number).
value(View, Node, 0) :-
    working(pass, stage, View, Node, chosen(Key)), View = view(_World, Context, _It),
    0 = { chose(Context, Key, _Value) }.

value(View, Node, Count) :-
    working(pass, stage, View, Node, count(Set)),
    Count = #sum { 1, Member : member(View, Set, Member), Member != others;
                   Untold : member(View, Set, others), untold_types(Untold) }.

% CR 700.5: a hybrid symbol counts once. 700.5a: what raises devotion is read after layer 3.
value(View, Node, Count) :-
    working(pass, stage, View, Node, symbols(Selector, Colors)), View = view(World, _Context, _It),
    stored_in(World, mana_cost, Store), Count = #count {
        Object, Face, Symbol : selects(View, Selector, Object), has(Store, Object, mana_cost, Face),
        symbol(Face, Symbol, Color), named(View, Colors, Color);
        Object, Instance : is_devotion(Node), selects(View, Selector, Object), world(World, Run),
        devout(Run, Object, Instance) }.

value(View, Node, Number) :-
    working(pass, stage, View, Node, game_fact(Name, _Default)), stated(game, Name, Number).
value(View, Node, Default) :-
    working(pass, stage, View, Node, game_fact(Name, Default)), 0 = { stated(game, Name, _Number) }.

gauging(pass, stage, View, Node, World, Quantity, Member) :-
    working(pass, stage, View, Node, fold(_Op, Quantity, Set)), member(View, Set, Member),
    View = view(World, _Context, _It).
gauge(View, Node, Object, Number) :-
    gauging(pass, stage, View, Node, World, mana_value, Object),
    stored_in(World, mana_value, Store), has(Store, Object, mana_value, Number).
gauge(View, Node, Holder, Number) :-
    gauging(pass, stage, View, Node, World, counters(Kind), Holder), world(World, Run),
    counters(Run, Holder, Kind, Number).
gauge(View, Node, Holder, Number) :-
    gauging(pass, stage, View, Node, World, all_counters, Holder), world(World, Run),
    Number = #sum { Count, Kind : counters(Run, Holder, Kind, Count) }.
gauge(View, Node, Player, Number) :-
    gauging(pass, stage, View, Node, _World, life, Player), life(Player, Number).
gauge(View, Node, Player, Number) :-
    gauging(pass, stage, View, Node, _World, starting_life, Player), starting_life(Number).
gauge(View, Node, Holder, Number) :-
    gauging(pass, stage, View, Node, _World, fact(Name, _Default), Holder),
    stated(Holder, Name, Number), not has_left(Holder).
gauge(View, Node, Holder, Default) :-
    gauging(pass, stage, View, Node, _World, fact(Name, Default), Holder),
    0 = { stated(Holder, Name, _Number) : not has_left(Holder) }, not never_paid(Holder, Name),
    0 = { evident(Holder, Name, _Count) }.
gauge(View, Node, Holder, Count) :-
    gauging(pass, stage, View, Node, _World, fact(Name, _Default), Holder),
    evident(Holder, Name, Count), 0 = { stated(Holder, Name, _Number) }.

% Power and toughness are worked out in changes/size.lp.
sizing(at(pass, stage), World, Object) :-
    gauging(pass, stage, _View, _Node, World, (power; toughness; base_power;
        base_toughness), Object).
gauge(View, Node, Object, Number) :-
    gauging(pass, stage, View, Node, World, Quantity, Object),
    size(at(pass, stage), World, Object, Quantity, Number).

gauged(View, Node) :-
    working(pass, stage, View, Node, fold(_Op, _Quantity, _Set)),
    gauge(View, Node, _Holder, _Number).
value(View, Node, 0) :-
    working(pass, stage, View, Node, fold(_Op, _Quantity, _Set)), not gauged(View, Node).
value(View, Node, Number) :-
    working(pass, stage, View, Node, fold(_Op, _Quantity, Set)), not several(Set),
    gauge(View, Node, _Holder, Number).
value(View, Node, Total) :-
    working(pass, stage, View, Node, fold(sum, _Quantity, Set)), several(Set), gauged(View, Node),
    Total = #sum { Number, Member : gauge(View, Node, Member, Number) }.
value(View, Node, Most) :-
    working(pass, stage, View, Node, fold(max, _Quantity, Set)), several(Set),
    gauge(View, Node, _Holder, Most), #false : gauge(View, Node, _Holder2, Number), Number > Most.
value(View, Node, Least) :-
    working(pass, stage, View, Node, fold(min, _Quantity, Set)), several(Set),
    gauge(View, Node, _Holder, Least), #false : gauge(View, Node, _Holder2, Number), Number < Least.
value(View, Node, Most) :-
    working(pass, stage, View, Node, greatest(_Players, _Inner)), contends(View, Node, Most),
    #false : contends(View, Node, Number), Number > Most.
value(View, Node, 0) :-
    working(pass, stage, View, Node, greatest(_Players, _Inner)),
    0 = { contends(View, Node, _Number) }.

operands(pass, stage, View, Node, Op, Left, Right) :-
    working(pass, stage, View, Node, binary(Op, First, Second)), value(View, First, Left),
    value(View, Second, Right).
value(View, Node, Left + Right) :- operands(pass, stage, View, Node, "plus", Left, Right).
value(View, Node, Left - Right) :- operands(pass, stage, View, Node, "minus", Left, Right).
value(View, Node, Left * Right) :- operands(pass, stage, View, Node, ("times"; "all"), Left, Right).
% `?` is bitwise or.
value(View, Node, Left ? Right) :- operands(pass, stage, View, Node, "any", Left, Right).

compares(pass, stage, View, Node, Op, "<") :-
    operands(pass, stage, View, Node, Op, Left, Right), Left < Right.
compares(pass, stage, View, Node, Op, "=") :- operands(pass, stage, View, Node, Op, Left, Left).
compares(pass, stage, View, Node, Op, ">") :-
    operands(pass, stage, View, Node, Op, Left, Right), Left > Right.
value(View, Node, Truth) :-
    compares(pass, stage, View, Node, Op, Order), comparison(Op, Order, Truth).
value(View, Node, 1 - |Left - Right| \ 2) :-
    operands(pass, stage, View, Node, "same_parity", Left, Right).

argument(pass, stage, View, Node, Op, Number) :-
    working(pass, stage, View, Node, unary(Op, Inner)), value(View, Inner, Number).
value(View, Node, 1 - Truth) :- argument(pass, stage, View, Node, "not", Truth).
value(View, Node, (Number - |Number| \ 2) / 2) :-
    argument(pass, stage, View, Node, "half_down", Number).
value(View, Node, (Number + |Number| \ 2) / 2) :-
    argument(pass, stage, View, Node, "half_up", Number).
value(View, Node, (Number + |Number|) / 2) :-
    argument(pass, stage, View, Node, "at_least_zero", Number).

met(View, Node) :- working(pass, stage, View, Node, exists(Set)), member(View, Set, _Member).
met(View, Node) :-
    working(pass, stage, View, Node, turn(Players)), named(View, Players, Player), active(Player).
met(View, Node) :-
    working(pass, stage, View, Node, chose(Mode)), View = view(_World, Context, _It),
    chose(Context, "mode", Mode).
value(View, Node, 1) :- working(pass, stage, View, Node, _Op), met(View, Node).
value(View, Node, 0) :-
    working(pass, stage, View, Node, (exists(_Set); turn(_Players); chose(_Mode))),
    not met(View, Node).

% A search only compares a count with a number, which is far cheaper than working the count out.
met(View, Node) :-
    working(pass, stage, View, Node, at_least(Selector, Least)),
    Least { selects(View, Selector, _Object) }.
value(View, Node, 0) :-
    working(pass, stage, View, Node, at_least(_Selector, _Least)), not met(View, Node).


#program close(n, layer).

devout(Run, Object, ability(Via, Rank, Ability, Parameter)) :-
    layer = "3", raises_devotion(Ability), stored_in(now(at(Run, n)), ability, Store),
    has(Store, Object, ability, ability(Via, Rank, Ability, Parameter)).


#program base.

ranges_over(Node, Set) :- amount(Node, (count(Set); exists(Set); fold(_Op, _Quantity, Set))).

comparison("<", "<", 1).   comparison("<", "=", 0).   comparison("<", ">", 0).
comparison("<=", "<", 1).  comparison("<=", "=", 1).  comparison("<=", ">", 0).
comparison("=", "<", 0).   comparison("=", "=", 1).   comparison("=", ">", 0).
comparison(">=", "<", 0).  comparison(">=", "=", 1).  comparison(">=", ">", 1).
comparison(">", "<", 0).   comparison(">", "=", 0).   comparison(">", ">", 1).
