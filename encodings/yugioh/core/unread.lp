% Text that was not read. A duel is refused at the step where such text could matter.
%
% In:  touches(Topic, Card)  something of that topic is done or tried, to or by this card
% Out: out_of_scope(unread(Gap), Card)

looms(Gap, Card, Topic) :- unread_text(Gap, Card, Topic, anywhere).
looms(Gap, Card, Topic) :-
    unread_text(Gap, Card, Topic, Zone), is(Card, Zone), not negated(Card),
    in_force(Card, _) : zone(Card, face_up).
out_of_scope(unread(Gap), Card) :- looms(Gap, Card, Topic), about_itself(Gap), touches(Topic, Card).
out_of_scope(unread(Gap), Card) :-
    looms(Gap, Card, Topic), not about_itself(Gap), touches(Topic, _).

doubted(Topic) :- looms(_, _, Topic).

% A play that is being judged. One that is out of its time is illegal whatever the text says of
% others.
doubtful(Try, unread(Gap)) :-
    looms(Gap, Card, Topic), about_itself(Gap), involves(Try, Topic, Card).
unsure(Try, unread(Gap)) :- looms(Gap, _, Topic), not about_itself(Gap), involves(Try, Topic, _).
involves(Try, activation, Card) :- doubted(activation), attempt(Try, activate, Card).
involves(Try, counters, Card) :-
    doubted(counters), uses(Try, Effect), counter((Effect, _), _), attempt(Try, _, Card).
involves(Try, targeting, Card) :- doubted(targeting), uses(Try, _), aimed(Try, Card).
involves(Try, summon, Card) :-
    doubted(summon), attempt(Try, (summon; special_summon; set), Card), monster(Card).
involves(try(Play, Way), procedure, Card) :-
    doubted(procedure), attempt(try(Play, Way), special_summon, Card),
    says(Play, procedure) : Way = none.
involves(Try, material, Card) :-
    doubted(material), attempt(Try, (summon; special_summon; set), _), paid(Try, Card).
involves(Try, battle, Card) :- doubted(battle), attempt(Try, attack, Card).
involves(Try, battle, Card) :- doubted(battle), attempt(Try, attack, _), aimed(Try, Card).

% What happens.
touches(activation, Card) :- doubted(activation), starting(Link), link(Link, Card, _, _).
touches(affecting, Card) :- doubted(affecting), acts(_, _, Card), on_field(Card).
touches(affecting, Card) :- doubted(affecting), reaches(_, _, Card), on_field(Card).
touches(destruction, Card) :- doubted(destruction), gets(Card, destroyed).
touches(destruction, Card) :- doubted(destruction), clash(One, Other, _), Card = (One; Other).
touches(movement, Object) :-
    doubted(movement), sends(Object, Zone), Zone != summoning, not placed(Object).
touches(movement, Card) :- doubted(movement), acts(_, _, Card).
touches(summon, Card) :- doubted(summon), summons(Card, _).
touches(battle, Card) :- doubted(battle), begins(_), role(Card, _).
touches(material, Card) :- doubted(material), gets(Card, as_material).
touches(life, none) :- doubted(life), gains_life(_, _, _).
touches(phase, Card) :- doubted(phase), begins(_), zone(Card, _).

% A number or a name matters where a selector reads it, of a card in the place that it looks in.
reads(User, Selector, Word) :-
    doubted(numbers; traits), asks(User, Selector, _), needs(Selector, Clause),
    met_by(Clause, Word).
reads(User, Selector, Word) :-
    doubted(numbers; traits), asks(User, Selector, _), needs(Selector, Clause),
    met_without(Clause, Word).
says_where(hand; deck; extra; graveyard; banished; field; self; target; mine; theirs) :-
    reads(_, _, _).
read_of(Word, Card) :-
    reads(User, Selector, Word), zone(Card, _),
    meets(User, Clause, Card) : needs(Selector, Clause), met_by(Clause, Place), says_where(Place).
touches(numbers, Card) :- read_of(Word, Card), comparison(Word, _, _, _, _), on_field(Card).
touches(numbers, Card) :-
    doubted(numbers), wants(User, total(_, Selector)), fits(User, Selector, Card), on_field(Card).
touches(numbers, Card) :- doubted(numbers), acts(_, Action, Card), part(Action, _, (sets; scales)).
touches(traits, Card) :- read_of(valued(_, _), Card).
touches(traits, Card) :- read_of((tuner; normal; effect; same(_, _)), Card).
