% Whether the first action of `do` can do something. It is asked twice of every effect: when it
% is activated (legality/effects.lp), and when it resolves (rule 6, tasks/resolve.lp).
%
% In:  trial(Trial, Card, Player)     reaches(Trial)  its selector matches a susceptible card
%      room(Trial, Player, Free)      aimed_at(Trial, Card)
%      can_counter(Trial, link|summon)
% Out: able(Trial)                    susceptible(Verb, Card, Guise, Player)

takes_from(destroy,        (hand; set; face_up; summoning)).
takes_from(banish,         (hand; set; face_up; summoning; graveyard)).
takes_from(to_hand,        (set; face_up; summoning; graveyard; banished)).
takes_from(special_summon, (hand; graveyard; banished)).
takes_from(take_control,   (set; face_up)).
takes_from(flip_down,      face_up).
takes_from(disable,        face_up).

monsters_only(special_summon; take_control; flip_down).
needs_a_zone(special_summon; take_control).

susceptible(Verb, Card, Guise, Player) :-
    reader(User, Actor, Player), action(Actor, Index, _, Verb), acts_on(Actor, Index, Selector),
    fits(User, Selector, Card, Guise), guise(Card, Guise, Zone, Side), takes_from(Verb, Zone),
    monster(Card) : monsters_only(Verb);
    (Verb, Side) != (take_control, Player).

first_action(Trial, Verb) :- trial(Trial, Card, _), action(Card, 1, do, Verb).

able(Trial) :- trial(Trial, _, _), not first_action(Trial, _).
able(Trial) :- first_action(Trial, (life; stop_attacks; deck; other)).
able(Trial) :- first_action(Trial, Verb), reaches(Trial), not needs_a_zone(Verb).
able(Trial) :-
    first_action(Trial, Verb), reaches(Trial), needs_a_zone(Verb),
    trial(Trial, _, Player), room(Trial, Player, Free), Free > 0.
able(Trial) :- first_action(Trial, negate), can_counter(Trial, _).
able(Trial) :- first_action(Trial, negate_effect), can_counter(Trial, link).
able(Trial) :- first_action(Trial, atk), aimed_at(Trial, Card), monster(Card), on_field(Card).
able(Trial) :-
    trial(Trial, Card, Player), makes_tokens(Card, 1, Side, Count), side(Player, Side, Whose),
    room(Trial, Whose, Free), Free >= Count.
