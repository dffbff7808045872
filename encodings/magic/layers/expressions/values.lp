% The words and players that an expression names in a view.
%
% In:  values(Node, Op)  item(Node, Item)
% Out: named(View, Node, Value)  telling_type(Type)

#program base.

is_measured(Node) :-
    values(Node, (of(_Aspect, _Selector); objects(_Selector2); where(_Players, _Condition))).
needs_choice(Node, Key) :- values(Node, chosen(Key)).
binds_players(Node, Inner) :- binds(Node, Inner), 0 = { clause(Node, _Clause) }.

% Every creature type is each that this board can tell apart, and `others` for all the rest.
telling_type(others).
telling_type(Type) :- item(_Values, Type), is_creature_type(Type).
telling_type(Type) :- choice(_Entry, _Key, Type), is_creature_type(Type).
telling_type(Type) :- fixed_value(_Entry, _Index, _It, _Operand, Type), is_creature_type(Type).
telling_type(Type) :- fixed_word(_Entry, _Word, Type), is_creature_type(Type).
telling_type(Type) :-
    values(_Values, of(creature_type, _Selector)), face_value(_Face, creature_type, Type).

% Words are constant unless some text on this board can change.
words_can_change :- change(_Text, _Index, replace_word(_Old, _Replacement)).
words_can_change :- fixed_word(_Entry, _Word, _Now).
constant(Values) :- values(Values, literal).
constant(Values) :- values(Values, words), not words_can_change.

always_names(Node, Item) :- constant(Node), item(Node, Item).
always_names(Node, Type) :- values(Node, every_creature_type), telling_type(Type).
always_names(Node, Player) :- values(Node, players), seat(Player, _Seat).
always_names(Node, Player) :- values(Node, active), active(Player).


#program ask(pass, task).

naming(pass, View, Node, Op) :- wanted(pass, View, Node), values(Node, Op).

named(View, Node, Value) :- wanted(pass, View, Node), always_names(Node, Value).

named(View, Node, Value) :-
    naming(pass, View, Node, chosen(Key)), View = view(_World, Context, _It),
    chose(Context, Key, Value).
named(View, Node, Parameter) :-
    naming(pass, View, Node, parameter), View = view(_World, _Context, parameter(Parameter)).

named(View, Node, Player) :- naming(pass, View, Node, you), you(View, Player).
named(View, Node, Player) :-
    naming(pass, View, Node, opponents), you(View, You), seat(Player, _Seat), Player != You.
named(View, Node, Player) :-
    naming(pass, View, Node, player(Referent)), referent(View, Referent, Player),
    seat(Player, _Seat).

% CR 612.2: a word is read as the text now has it.
spelling(pass, View, Node, Word, Store, TextHolder) :-
    words_can_change, naming(pass, View, Node, words), item(Node, Word),
    View = view(World, Context, _It), text_and_choices(Context, TextHolder, _Chooser),
    stored_in(World, wording, Store).
named(View, Node, Now) :-
    spelling(pass, View, Node, Word, Store, TextHolder),
    has(Store, TextHolder, wording, (Word, Now)).
named(View, Node, Word) :-
    spelling(pass, View, Node, Word, Store, TextHolder), not is_replaced(Store, TextHolder, Word).
is_replaced(Store, TextHolder, Word) :- has(Store, TextHolder, wording, (Word, _Now)).


#program nest(pass).

asked(inner(pass), view(World, Context, Player), Inner) :-
    wanted(pass, view(World, Context, _It), Node), binds_players(Node, Inner), seat(Player, _Seat).


#program probe(pass, stage).

selects(View, Node, Player) :-
    due(pass, stage, View, Node), values(Node, where(Players, Condition)),
    named(View, Players, Player), View = view(World, Context, _It),
    value(view(World, Context, Player), Condition, 1).


#program measure(pass, stage).

named(View, Node, Player) :-
    due(pass, stage, View, Node), values(Node, where(_Players, _Condition)),
    selects(View, Node, Player).
named(View, Node, Object) :-
    due(pass, stage, View, Node), values(Node, objects(Selector)), selects(View, Selector, Object).

found(pass, stage, View, Node, Value) :-
    due(pass, stage, View, Node), values(Node, of(Aspect, Selector)),
    selects(View, Selector, Object), View = view(World, _Context, _It),
    stored_in(World, Aspect, Store), has(Store, Object, Aspect, Value).
named(View, Node, Value) :- found(pass, stage, View, Node, Value), 0 = { item(Node, _Item) }.
named(View, Node, Value) :- found(pass, stage, View, Node, Value), item(Node, Value).
