% Rule 4: once the chain has resolved, its Spells and Traps go to the graveyard, except continuous
% ones whose activation was not negated. Rule 7: this is not a moment.

stays(Link) :- link(Link, Card, _), continuous(Card), not countered(Link, negate, _).
cleared(Card) :- refers(Link, self, Card), spell_trap(Card), not stays(Link).
moves(Card, graveyard) :- cleared(Card).
in_passing(Card) :- cleared(Card).

ends(link(Link, Card, Player)) :- link(Link, Card, Player).
ends(refers(Link, Word, Card)) :- refers(Link, Word, Card).
ends(countered(Link, Verb, By)) :- countered(Link, Verb, By).
ends(answers(Link, Lower)) :- answers(Link, Lower).
ends(paid(Link, Count)) :- paid(Link, Count).
ends(left_disabled(Link, By)) :- left_disabled(Link, By).

% Rule 2: a Summon has one chain at most. Rule 3: a response window follows any other chain.
next(finish_summon) :- summon_will_be(_, _).
next(check_triggers) :- not summon_will_be(_, _).
opens(response) :- next(check_triggers).
becomes(follows(chain)) :- opens(response).
