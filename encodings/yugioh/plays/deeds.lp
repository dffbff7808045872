% Summoning, Setting and declaring an attack (rules 2 and 3).

% Rule 7: Tributes are a moment of their own, before the Summon or Set.
tribute(Card) :- pay(Card), not play(activate, _).
moves(Card, graveyard) :- tribute(Card).
in_passing(Card) :- tribute(Card).

becomes(normal_summoned(Player)) :- play(Deed, Card), normal(Deed, Card), controller(Card, Player).

% Rule 2: the monster is not yet on the field.
summoned(Card) :- play((summon; special_summon), Card).
moves(Card, summoning) :- summoned(Card), zone(Card, hand).
turns(Card, summoning) :- summoned(Card), zone(Card, set).
ends(defense(Card)) :- summoned(Card).
happens(summoning, Card) :- summoned(Card).
in_passing(Card) :- summoned(Card).
opens(summon_negation) :- summoned(_).

becomes(summon_will_be(Card, normal_summon)) :- play(summon, Card), zone(Card, hand).
becomes(summon_will_be(Card, tribute_summon)) :- play(summon, Card), tribute(_).
becomes(summon_will_be(Card, (flip_summon; flip))) :- play(summon, Card), zone(Card, set).
becomes(summon_will_be(Card, special_summon)) :- play(special_summon, Card).

moves(Card, set) :- play(set, Card).
becomes(set_this_turn(Card)) :- play(set, Card).
becomes(defense(Card)) :- play(set, Card), monster(Card).

happens(attack, Card) :- play(attack, Card).
becomes(attacker(Card); attacked(Card)) :- play(attack, Card).
becomes(attack_target(Target)) :- play(attack, _), target(Target), Target != none.
becomes(attacks_directly(Card)) :- play(attack, Card), target(none).

% Rule 3.
answerable(Deed) :- play(Deed, _), Deed = (set; attack).
new_moment :- answerable(_).
opens(response) :- answerable(_).
next(check_triggers) :- answerable(_).
becomes(follows(Deed)) :- answerable(Deed).
