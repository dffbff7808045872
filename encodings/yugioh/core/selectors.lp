% What a selector matches. Its words are read for a User.
%
% In:  asks(User, Selector, Domain)  this step needs the selector, of the objects of that domain
%      reader(User, Card, Player)    whose text it is
%      points(User, Word, Card)      what `self`, `target`, `that` and the like mean to it
% Out: fits(User, Selector, Object)

points(User, Word, Card) :- reader(User, _, _), refers(User, Word, Card).

sees(User, Side, side(Whose)) :- reader(User, _, Player), side(Player, Side, Whose).
meaning(User, Side, Word) :- sees(User, Side, Word), Side != both.
meaning(User, was(Side), was(Word)) :- noted(was(Side)), sees(User, Side, Word).
meaning(User, by(Side), by(Word)) :- noted(by(Side)), sees(User, Side, Word).
meaning(User, Word, card(Card)) :- points(User, Word, Card).
meaning(User, source, card(Card)) :- reader(User, Card, _).
meaning(User, by(self), by(card(Card))) :- noted(by(self)), reader(User, Card, _).
meaning(User, equipped, wearing(Card)) :- reader(User, Card, _), equips(Card, _).
meaning(User, was(equipped), was(wearing(Card))) :- noted(was(equipped)), reader(User, Card, _).
meaning(User, own_equipment, equipping(Card)) :- points(User, self, Card), equips(_, Card).
meaning(User, own_material, material_of(Card)) :- points(User, self, Card), attached(_, Card).
meaning(User, in_phase(Phase, Side), in_phase(Phase, Whose)) :-
    noted(in_phase(Phase, Side)), reader(User, _, Player), side(Player, Side, Whose).

says_word(User, Word) :- tries(User, Clause, _), met_by(Clause, Word).
says_word(User, Word) :- tries(User, Clause, _), met_without(Clause, Word).
has(User, Object, Word) :- says_word(User, Word), meaning(User, Word, Plain), is(Object, Plain).

% A face-down card on the field has no name or Type that another could share.
has(User, Object, same(Trait, Word)) :-
    says_word(User, same(Trait, Word)), meaning(User, Word, Plain), is(Card, Plain),
    zone(Card, Zone),
    is(Card, trait(Trait, Value)), is(Object, trait(Trait, Value)),
    Trait = controller : Zone = set, Word != recalled.

bound(User, exactly(Number), Number) :- comparison(_, _, exactly(Number), _, _), reader(User, _, _).
bound(User, life(Side), Life) :-
    comparison(_, _, life(Side), _, _), reader(User, _, Player), side(Player, Side, Whose),
    life(Whose, Life).
bound(User, stat_of(Stat, Word), Number) :-
    comparison(_, _, stat_of(Stat, Word), _, _), meaning(User, Word, Plain), is(Card, Plain),
    stat(Card, Stat, Number).
has(User, Object, Word) :-
    says_word(User, Word), comparison(Word, Stat, Bound, Low, High), bound(User, Bound, Other),
    stat(Card, Stat, Number), is(Object, card(Card)), Low <= Number - Other <= High.

tries(User, Clause, Domain) :- asks(User, Selector, Domain), needs(Selector, Clause).
meets(User, Clause, Object) :- tries(User, Clause, _), met_by(Clause, Word), is(Object, Word).
meets(User, Clause, Object) :-
    tries(User, Clause, _), met_by(Clause, Word), has(User, Object, Word).
meets(User, Clause, Object) :-
    tries(User, Clause, Domain), met_without(Clause, Word), object(Domain, Object),
    not is(Object, Word), not has(User, Object, Word).

fits(User, Selector, Object) :-
    asks(User, Selector, Domain), object(Domain, Object),
    meets(User, Clause, Object) : needs(Selector, Clause).
