% Which "for as long as" effects end in a position (CR 611.2b). Only the layers can tell, so this is
% asked after each entry, and again after each ending. The rest is grounded after their last step.
%
% In:  about_to_begin(Entry)    ask only whether its effects start, and leave them out of the layers
%      turn_begins              the entry ended a turn
% Out: watches_over(Entry, Index, Text, Object)  ends_for(Entry, Index, Object)
%      now_holds(Entry, Index, Object)   for the next position's has_held/3
%      taken_to_last(Entry)  notices_arrivals  yet_to_begin(Entry, Index)

#program base.

may_end(Entry, Index, Text, Object) :-
    makes(Entry, Index, Text), duration(Text, (while; its_controllers_next_turn)),
    fixed_object(Entry, Index, Object), not ended_for(Entry, Index, Object),
    not end_is_stated(Entry, Index).

% An effect whose condition is false as it would begin does nothing, so it cannot make that true.
yet_to_begin(Entry, Index) :-
    about_to_begin(Entry), may_end(Entry, Index, Text, _Object), lasts_while(Text, _Condition).
watches_over(Entry, Index, Text, Object) :-
    may_end(Entry, Index, Text, Object), yet_to_begin(Entry, Index).
watches_over(Entry, Index, Text, Object) :-
    may_end(Entry, Index, Text, Object), lasts(Entry, Index), 0 = { about_to_begin(_Entry) }.


#program watch.

conjunct(Text, Part) :- joins(Text, Part), 0 = { amount(Part, binary("all", _First, _Second)) }.
joins(Text, Condition) :- watches_over(_Entry, _Index, Text, _Object), lasts_while(Text, Condition).
joins(Text, (First; Second)) :- joins(Text, Node), amount(Node, binary("all", First, Second)).
within_part(Part, Part) :- conjunct(_Text, Part).
within_part(Part, Inner) :- within_part(Part, Node), child(Node, Inner).
within_part(Part, Inner) :- within_part(Part, Node), binds(Node, Inner).

% The ability itself puts the counter or exiles the card, and its cost taps its source.
reads_unlisted(Node) :- reads(Node, counter, _Kind).
reads_unlisted(Node) :- amount(Node, fold(_Op, (counters(_Kind); all_counters), _Set)).
reads_unlisted(Node) :- test_of(Node, is(exiled)).
reads_unlisted(Node) :-
    amount(Node, (game_fact(Name, _Default); fold(_Op, fact(Name, _Default2), _Set))),
    0 = { stated(_Holder, Name, _Number) }.
often_unsaid("tapped"; "attacking"; "blocking"; "face_down").
often_unsaid(Name) :- stated_status(Name).
said(Object, Name) :- stated(Object, Name, _Number), not has_left(Object).
names_later_object(Entry, Index) :-
    watches_over(Entry, Index, _Text, Object), not object(Object).
names_later_object(Entry, Index) :-
    watches_over(Entry, Index, _Text, _Object), source(Entry, Source), not object(Source).
names_later_object(Entry, Index) :-
    watches_over(Entry, Index, _Text, _Object), target(Entry, Index, _Number, Target),
    not object(Target), 0 = { seat(Target, _Seat) }.

asked(watch, view(World, resolved(Entry, Index), Object), Condition) :-
    watches_over(Entry, Index, Text, Object), joins(Text, Condition), final_world(_Run, World).


#program expire.

still_holds(Entry, Index, Object) :-
    watches_over(Entry, Index, Text, Object), lasts_while(Text, Condition),
    final_world(_Run, World), value(view(World, resolved(Entry, Index), Object), Condition, 1).
now_holds(Entry, Index, Object) :-
    still_holds(Entry, Index, Object), not has_held(Entry, Index, Object).

% CR 611.2b: it is over, or never starts, where a part of its condition is false. A part that
% speaks of what a board may leave unsaid is taken to be true, until the list has shown it so.
lacks(Entry, Index, Object, View, Part) :-
    watches_over(Entry, Index, Text, Object), conjunct(Text, Part), final_world(_Run, World),
    View = view(World, resolved(Entry, Index), Object), value(View, Part, 0).
unsaid(View, Part) :-
    lacks(_Entry, _Index, _Object, View, Part), within_part(Part, Node), reads_unlisted(Node).
unsaid(View, Part) :-
    lacks(_Entry, _Index, _Object, View, Part), within_part(Part, Selector),
    clause(Selector, Clause), literal(Clause, yes, status(Name)), anchor(Clause, Referent),
    referent(View, Referent, Holder), zone(Holder, "battlefield"), often_unsaid(Name),
    not said(Holder, Name).
unsaid(View, Part) :-
    lacks(Entry, _Index, _Object, View, Part), within_part(Part, Selector),
    clause(Selector, Clause), anchor(Clause, (self; attached)), 0 = { source(Entry, _Source) }.
unsaid(View, Part) :- lacks(Entry, Index, _Object, View, Part), names_later_object(Entry, Index).
taken_to_last(Entry) :- lacks(Entry, _Index, _Object, View, Part), unsaid(View, Part).
ends_for(Entry, Index, Object) :- lacks(Entry, Index, Object, View, Part), not unsaid(View, Part).
ends_for(Entry, Index, Object) :-
    watches_over(Entry, Index, _Text, Object), has_held(Entry, Index, Object),
    not still_holds(Entry, Index, Object).
ends_for(Entry, Index, Object) :-
    turn_begins, watches_over(Entry, Index, Text, Object),
    duration(Text, its_controllers_next_turn), final(_Run, Object, controller, Player),
    active(Player).

% An object with no effect of its own matters only if the condition, or an effect that has applied,
% looks beyond the objects that it names.
notices_arrivals :-
    scanning(_Pass, _View, Clause, _Run), anchor(Clause, (zone(_Zone); exiled; paired)).

#show watches_over/4.  #show now_holds/3.  #show ends_for/3.  #show taken_to_last/1.
#show notices_arrivals/0.
