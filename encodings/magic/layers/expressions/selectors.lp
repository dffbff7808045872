% The objects that a selector picks out in a view. A selector is a union of clauses; a clause starts
% from its anchor, and keeps the objects that pass or fail each test as its literals ask.
%
% In:  clause(Selector, Clause)  anchor(Clause, zone(Zone) | Referent)
%      literal(Clause, yes | no, Test)
%      lead(Clause, Aspect, Values)   a test that is used at once, to narrow the scope
% Out: selects(View, Selector, Object)  in_scope(View, Clause, Object)

#program base.

% CR 614.12: a permanent that is about to enter is affected by effects, but counted by none.
unseen(Clause, Object) :-
    status(Object, "entering"), clause(Selector, Clause), 0 = { subject(_Text, Selector) }.
has_lead(Clause) :- lead(Clause, _Aspect, _Values).

has_status(Object, Name) :- status(Object, Name).
has_status(Object, Name) :- stated(Object, Name, Number), Number > 0, not has_left(Object).

is_common(Test) :-
    literal(_Clause, _Sign, Test), Test = (has(_Aspect, _Values); is(_Referent); status(_Name)).
worked_out_in(Selector, probe) :-
    clause(Selector, Clause), literal(Clause, _Sign, Test), not is_common(Test).

% These tests would pass for want of a choice, where the rest simply find nothing.
hinges_on(Clause, Node) :- literal(Clause, no, has(_Aspect, Node)), relies_on(Node, _Key).
hinges_on(Clause, Node) :- literal(Clause, _Sign, where(Node)), relies_on(Node, _Key).
worked_out_in(Selector, probe) :- clause(Selector, Clause), hinges_on(Clause, _Node).


#program ask(pass, task).

scanning(pass, View, Clause, Run) :-
    wanted(pass, View, Selector), clause(Selector, Clause), View = view(World, _Context, _It),
    world(World, Run).

in_scope(View, Clause, Object) :-
    scanning(pass, View, Clause, Run), anchor(Clause, Referent), referent(View, Referent, Object),
    located(Run, _Zone, Object).
in_scope(View, Clause, Object) :-
    scanning(pass, View, Clause, Run), anchor(Clause, zone(Zone)),
    not has_lead(Clause), located(Run, Zone, Object), not unseen(Clause, Object).
leading(pass, View, Clause, Store, Aspect, Value, Zone) :-
    scanning(pass, View, Clause, _Run), anchor(Clause, zone(Zone)), lead(Clause, Aspect, Values),
    named(View, Values, Value), View = view(World, _Context, _It), stored_in(World, Aspect, Store).
in_scope(View, Clause, Object) :-
    leading(pass, View, Clause, Store, Aspect, Value, Zone), has(Store, Object, Aspect, Value),
    zone(Object, Zone), not unseen(Clause, Object).


#program nest(pass).

asked(inner(pass), view(World, Context, Object), Condition) :-
    scanning(pass, view(World, Context, It), Clause, _Run),
    literal(Clause, _Sign, where(Condition)), in_scope(view(World, Context, It), Clause, Object).


#program select(pass, stage).

sifting(pass, stage, View, Selector, Clause) :-
    due(pass, stage, View, Selector), clause(Selector, Clause).
testing(pass, stage, View, World, Test, Clause) :-
    sifting(pass, stage, View, _Selector, Clause), literal(Clause, _Sign, Test),
    View = view(World, _Context, _It).

seeking(pass, stage, View, Clause, has(Aspect, Values), Store, Aspect, Value) :-
    testing(pass, stage, View, World, has(Aspect, Values), Clause), stored_in(World, Aspect, Store),
    named(View, Values, Value).
passes(View, Test, Object) :-
    seeking(pass, stage, View, Clause, Test, Store, Aspect, Value),
    in_scope(View, Clause, Object), has(Store, Object, Aspect, Value).
passes(View, is(Referent), Object) :-
    testing(pass, stage, View, _World, is(Referent), _Clause), referent(View, Referent, Object).
passes(View, status(Name), Object) :-
    testing(pass, stage, View, _World, status(Name), _Clause), has_status(Object, Name).

fails(View, Clause, Object) :-
    testing(pass, stage, View, _World, Test, Clause), literal(Clause, yes, Test),
    in_scope(View, Clause, Object), not passes(View, Test, Object).
fails(View, Clause, Object) :-
    testing(pass, stage, View, _World, Test, Clause), literal(Clause, no, Test),
    in_scope(View, Clause, Object), passes(View, Test, Object).

selects(View, Selector, Object) :-
    sifting(pass, stage, View, Selector, Clause), in_scope(View, Clause, Object),
    not fails(View, Clause, Object).


% The rarer tests. This part is grounded together with `select`, where one is due.
#program probe(pass, stage).

% CR 607.5a: the part of an ability that refers to an undefined choice does nothing.
fails(View, Clause, Object) :-
    hinges_on(Clause, Node), undefined(Context, Node),
    sifting(pass, stage, View, _Selector, Clause), View = view(_World, Context, _It),
    in_scope(View, Clause, Object).

passes(View, has_any(Aspect), Object) :-
    testing(pass, stage, View, World, has_any(Aspect), Clause), in_scope(View, Clause, Object),
    stored_in(World, Aspect, Store), has(Store, Object, Aspect, _Value).

passes(View, ability(Kind, none), Object) :-
    testing(pass, stage, View, World, ability(Kind, none), Clause), in_scope(View, Clause, Object),
    stored_in(World, ability, Store),
    has(Store, Object, ability, ability(_Via, _Rank, Ability, _Parameter)), kind(Ability, Kind).
passes(View, ability(Kind, Values), Object) :-
    testing(pass, stage, View, World, ability(Kind, Values), Clause),
    named(View, Values, Parameter), in_scope(View, Clause, Object),
    stored_in(World, ability, Store),
    has(Store, Object, ability, ability(_Via, _Rank, Ability, Parameter)), kind(Ability, Kind).

passes(View, attached_to(Hosts), Object) :-
    testing(pass, stage, View, _World, attached_to(Hosts), _Clause), named(View, Hosts, Host),
    attached(Object, Host).
passes(View, carries(Attachments), Host) :-
    testing(pass, stage, View, _World, carries(Attachments), _Clause),
    named(View, Attachments, Object), attached(Object, Host).
passes(View, where(Condition), Object) :-
    testing(pass, stage, View, World, where(Condition), Clause), in_scope(View, Clause, Object),
    View = view(World, Context, _It), value(view(World, Context, Object), Condition, 1).
passes(View, top, Object) :-
    testing(pass, stage, View, World, top, _Clause), world(World, Run), on_top(Run, Object).
passes(View, latest(Objects), Object) :-
    testing(pass, stage, View, World, latest(Objects), _Clause), world(World, Run),
    named(View, Objects, Object),
    #false : named(View, Objects, Other), exiled_before(Run, Object, Other).


#program base.

% CR 613.7d: the cards that one object has exiled, by their timestamps.
exiled_together(Object, Entry, Other, Later) :-
    literal(_Clause, _Sign, latest(_Objects)), exiled(Object, Source),
    exiled(Other, Source), stamped(Object, Entry), stamped(Other, Later).
older(Run, Entry, Later) :-
    exiled_together(_Object, Entry, _Other, Later), as_listed(Run), listed(Entry, Place),
    listed(Later, Then), Place < Then.
exiled_before(Run, Object, Other) :-
    exiled_together(Object, Entry, Other, Later), older(Run, Entry, Later).

% A library is listed from its top, and a graveyard from its bottom.
piled(Run, Zone, Player, Object, Entry) :-
    literal(_Clause, _Sign, top), located(Run, Zone, Object), Zone = ("graveyard"; "library"),
    owner(Object, Player), stamped(Object, Entry).
same_pile(Run, Zone, Object, Entry, Other, Later) :-
    piled(Run, Zone, Player, Object, Entry), piled(Run, Zone, Player, Other, Later).
older(Run, Entry, Later) :-
    same_pile(Run, _Zone, _Object, Entry, _Other, Later), as_listed(Run), listed(Entry, Place),
    listed(Later, Then), Place < Then.
buried(Run, Object) :-
    same_pile(Run, "graveyard", Object, Entry, _Other, Later), older(Run, Entry, Later).
buried(Run, Other) :-
    same_pile(Run, "library", _Object, Entry, Other, Later), older(Run, Entry, Later).
on_top(Run, Object) :- piled(Run, _Zone, _Player, Object, _Entry), not buried(Run, Object).
