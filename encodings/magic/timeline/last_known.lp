% In which earlier position a spell or ability reads an object that has changed since (CR 113.7a,
% 608.2h). A program of its own, with reads.lp.
%
% In:  last_known/2  listed/2  source(Entry, Object)
%      leaves/3  ends_turn/1      of the last few entries
%      asks_about(Entry, Index, Text)  target/4
%      may_have_left(Number)      that target is, say, the creature that was sacrificed
% Out: read_before(source | objects | values, Event)   these are as they were just before Event
%      may_respond(Entry)         the ability may have been on the stack before Entry

#program base.

% CR 608.2h: a source that has left the battlefield is read as it last was there.
read_before(source, Event) :- source(_Entry, Object), last_known(Object, Event).

% "Enchanted creature" is the one that a sacrificed Aura last enchanted.
read_before(objects, Event) :-
    read_before(source, Event), asks_about(_Entry, _Index, Text), subject(Text, Root),
    within(Root, Node), speaks_of_host(Node).
% What "was attached to" a target is what was so when that left.
read_before(objects, Event) :-
    asks_about(_Entry, _Index, Text), subject(Text, Root), within(Root, Node),
    test_of(Node, attached_to(Hosts)), within(Root, Selector), values(Hosts, objects(Selector)),
    clause(Selector, Clause), anchor(Clause, target(Number)), may_have_left(Number),
    target(_Entry2, _Index2, Number, Object), last_known(Object, Event).
speaks_of_host(Selector) :- clause(Selector, Clause), anchor(Clause, attached).
speaks_of_host(Selector) :- test_of(Selector, is(attached)).
speaks_of_host(Values) :- values(Values, player(attached)).

% An effect that takes a number, a word or a copy from such objects looks back to the first to go.
draws_on(Root) :- asks_about(_Entry, _Index, Text), operand(Text, _Change, Root).
draws_on(Root) :- asks_about(_Entry, _Index, Text), originals(Text, _Change, Root).
singles_out(Referent) :-
    draws_on(Root), within(Root, Selector), clause(Selector, Clause), anchor(Clause, Referent),
    0 = { literal(Clause, _Sign, _Test) }.
recalls(Event) :- singles_out((self; attached)), read_before(source, Event).
recalls(Event) :-
    singles_out(target(Number)), may_have_left(Number), target(_Entry, _Index, Number, Object),
    last_known(Object, Event).
read_before(values, Event) :-
    recalls(Event), listed(Event, Place), #false : recalls(Other), listed(Other, Earlier),
    Earlier < Place.

% CR 113.7a: an ability on the stack does not need its source to keep it. But it came after that
% object did (400.7), and in this turn (500.2).
stack_began_after(Place) :- source(_Entry, Object), listed(Object, Place).
stack_began_after(Place) :-
    source(_Entry, Object), leaves(Event, Object, _Zone), listed(Event, Place).
stack_began_after(Place) :- ends_turn(Event), listed(Event, Place).
may_respond(Entry) :- listed(Entry, Place), #false : stack_began_after(Bound), Bound >= Place.

#show read_before/2.  #show may_respond/1.
