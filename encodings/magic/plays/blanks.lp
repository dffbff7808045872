% Nothing may rest on what a blank card is, or on how many of them a library holds. This is loaded
% with the layers too. A hand or a library that is searched is taken to be its listed cards.
%
% Out: unanswerable(Object, blank | library_size | unordered)

#program ask(pass, task).

is_hidden(Clause, Card) :-
    scanning(pass, _View, Clause, _Run), blank(Card), anchor(Clause, zone(Zone)), zone(Card, Zone),
    Zone = ("hand"; "library").
looked_at(Clause, Card) :-
    scanning(pass, _View, Clause, _Run), blank(Card), anchor(Clause, zone(Zone)), zone(Card, Zone),
    not is_hidden(Clause, Card).
looked_at(Clause, Card) :-
    scanning(pass, View, Clause, _Run), blank(Card), anchor(Clause, Referent),
    referent(View, Referent, Card).
is_impersonal(zone; owner; controller; counter) :- blank(_Card).
is_shown(Card) :- looked_at(_Clause, Card), not status(Card, "face_down").
unanswerable(Card, blank) :-
    looked_at(Clause, Card), is_shown(Card), lead(Clause, Aspect, _Values),
    not is_impersonal(Aspect).
unanswerable(Card, blank) :-
    looked_at(Clause, Card), is_shown(Card),
    literal(Clause, _Sign, (has(Aspect, _Values); has_any(Aspect))), not is_impersonal(Aspect),
    0 = { literal(Clause, yes, has(zone, _Zones)) }.
unanswerable(Card, blank) :-
    looked_at(Clause, Card), is_shown(Card),
    literal(Clause, _Sign, (ability(_Kind, _Values); where(_Condition))).
unanswerable(Card, blank) :-
    looked_at(Clause, Card), is_shown(Card), clause(Selector, Clause), wanted(pass, _View, Node),
    values(Node, of(Aspect, Selector)), not is_impersonal(Aspect).
unanswerable(Card, blank) :-
    looked_at(Clause, Card), is_shown(Card), clause(Selector, Clause), wanted(pass, _View, Node),
    amount(Node, fold(_Op, (mana_value; power; toughness), Selector)).

unanswerable(game, library_size) :-
    wanted(pass, _View, Node),
    amount(Node, (count(Selector); at_least(Selector, _Least); exists(Selector))),
    clause(Selector, Clause), anchor(Clause, zone("library")),
    not anchor(Clause, zone("graveyard")), not has_lead(Clause), 0 = { literal(Clause, yes, top) }.
unanswerable(Card, shuffled) :-
    scanning(pass, _View, Clause, _Run), literal(Clause, _Sign, top),
    anchor(Clause, zone("library")), out_of_order(Card, _Way), zone(Card, "library"),
    not blank(Card).
