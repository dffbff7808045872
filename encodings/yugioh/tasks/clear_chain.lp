% Rule 4: once the chain has resolved, its Spells and Traps go to the graveyard, except those that
% stay and whose activation was not negated. Rule 7: this is not a moment.

played(Link, Card) :-
    mark(effect_of(Link), card_activation), refers(Link, self, Card), zone(Card, face_up).
remains(Card) :-
    played(Link, Card), mark(effect_of(Link), must_stay), not countered(Link, negate, _),
    not printed(Card, equip).
remains(Card) :- played(_, Card), equips(Card, _).
sends(Card, graveyard) :- played(_, Card), not remains(Card).
passing(Card) :- arrives(Card, _).

ends(link(Link, Card, Effect, Player)) :- link(Link, Card, Effect, Player).
ends(mark(effect_of(Link), Word)) :- mark(effect_of(Link), Word).
ends(refers(Link, Word, Card)) :- refers(Link, Word, Card), link(Link, _, _, _).
ends(said(Link, Word)) :- said(Link, Word).
ends(countered(Link, Verb, By)) :- countered(Link, Verb, By).
ends(answers(Link, Lower)) :- answers(Link, Lower).
ends(left_disabled(Link, By)) :- left_disabled(Link, By).
ends(charged(Link, Key, Per, Use)) :- charged(Link, Key, Per, Use).
ends(sworn(Link, Id)) :- sworn(Link, Id).
ends(used(Key, chain, Use)) :- used(Key, chain, Use).

% Rule 2: a Summon has one chain at most. Rule 3: a response window follows any other chain.
is_summoning :- zone(_, summoning).
is_summoning :- summon_negated(_).
next(finish_summon) :- is_summoning.
next(check_triggers) :- not is_summoning.
opens(response) :- not is_summoning.
becomes(follows(chain)) :- not is_summoning.
