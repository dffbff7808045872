% What the actions do that move cards, turn them or put counters on them. A cost does the same.
%
% In:  doing(User, Action)  acts(User, Action, Object)

does(User, Action, Verb, Player) :- doing(User, Action), weighed(User, Action, Verb, Player).
done_to(User, Action, Verb, Object) :- acts(User, Action, Object), part(Action, _, Verb).

% From the top of a Deck: its listed cards in their order, and then blank ones.
takes_top(User, Action, Whose, Count) :-
    does(User, Action, (draw; send_top; banish_top; excavate), _), concerns(User, Action, Whose),
    worth(User, Action, Count).
% The cards that a play says were milled are taken to be the topmost.
depth(Action, Card, (0, Card)) :- milled(_, Action, Card).
depth(Action, Card, (1, Place)) :-
    takes_top(User, Action, Whose, _), order(Card, Place), controller(Card, Whose),
    not milled(User, Action, Card).
on_top(User, Action, Whose, Card) :-
    takes_top(User, Action, Whose, Count), depth(Action, Card, Place), controller(Card, Whose),
    #count { Other : depth(Action, Other, Earlier), controller(Other, Whose), Earlier < Place }
    < Count.
acts(User, Action, Card) :- on_top(User, Action, _, Card).
takes_blanks(User, Action, blank(Whose, deck), Count - Listed) :-
    takes_top(User, Action, Whose, Count),
    Listed = #count { Card : on_top(User, Action, Whose, Card) },
    Listed < Count.
assumed(deck_order, Card) :- on_top(_, _, Whose, Card), shuffled(Whose).
becomes(shuffled(Player)) :-
    acts(_, Action, Card), selects(Action, _), zone(Card, deck), controller(Card, Player).

acts(User, Action, Blank) :- takes_blanks(User, Action, Blank, _).
batch(Blank, Count) :- takes_blanks(_, _, Blank, Count).

sends(Object, graveyard) :- done_to(_, _, (send; send_top; discard; tribute; detach), Object).
sends(Object, banished) :- done_to(_, _, (banish; banish_top), Object).
sends(Object, hand) :- done_to(_, _, (to_hand; draw), Object).
sends(Object, deck) :- done_to(_, _, to_deck, Object).
sends(Object, material) :- done_to(_, _, attach, Object).
sends(Object, graveyard) :- done_to(_, Action, destroy, Object), not how(Action, and_banish).
sends(Object, banished) :- done_to(_, Action, destroy, Object), how(Action, and_banish).

gets(Object, destroyed) :- done_to(_, _, destroy, Object).
gets(Object, discarded) :- done_to(_, _, discard, Object).
gets(Object, tributed) :- done_to(_, _, tribute, Object).
gets(Object, detached) :- done_to(_, _, detach, Object).
gets(Object, drawn) :- done_to(_, _, draw, Object).
gets(Object, excavated) :- done_to(_, _, excavate, Object).
moved_by(User, Action, Object) :-
    noted(by_effect; as_cost; by(_)), acts(User, Action, Object), arrives(Object, _).
gets(Object, by_effect) :- moved_by(_, Action, Object), part(Action, action, _).
gets(Object, as_cost) :- moved_by(Try, _, Object), uses(Try, _).
caused(Object, Card, Player) :- moved_by(User, _, Object), reader(User, Card, Player).
becomes(mark(Card, face_down)) :-
    acts(_, Action, Card), how(Action, face_down), moves(Card, banished).

becomes(drawn(Whose, Before + Count)) :-
    takes_top(_, Action, Whose, Count), part(Action, _, draw), drawn(Whose, Before).
ends(drawn(Whose, Before)) :-
    takes_top(_, Action, Whose, _), part(Action, _, draw), drawn(Whose, Before).

% A card that is put on top is next; any other goes under the blank ones.
becomes(order(Card, -Serial * 200 - Card)) :-
    acts(_, Action, Card), how(Action, top), moves(Card, deck), serial(Serial).
takes_serial :- acts(_, Action, _), how(Action, top).

becomes(away(Card, Player, Zone, Position)) :-
    done_to(_, Action, banish, Card), how(Action, until_end_phase), on_field(Card), monster(Card),
    controller(Card, Player), zone(Card, Zone), is(Card, Position),
    Position = (attack_position; defense_position).
out_of_scope(unread_return, Card) :-
    done_to(_, Action, banish, Card), how(Action, until_end_phase), not is(Card, monster_zone).

attaches(Card, Host) :- done_to(User, Action, attach, Card), seconds(User, Action, Host).
enters(Card, Player) :- attaches(Card, Host), controller(Host, Player).

% To a Spell and Trap Zone.
put(Card, set, Player) :- done_to(User, _, set_card, Card), reader(User, _, Player).
put(Card, face_up, Player) :- done_to(User, _, place, Card), reader(User, _, Player).
put(Card, face_up, Player) :-
    done_to(User, _, equip, Card), not is(Card, spell_zone), reader(User, _, Player).
sends(Card, Zone) :- put(Card, Zone, _).
enters(Card, Player) :- put(Card, _, Player), zone(Card, _).
takes_effect(Card) :- put(Card, face_up, _).
becomes(mark(Card, set_this_turn)) :- put(Card, set, _), zone(Card, _).
happens(set, Card) :- put(Card, set, _).
becomes(form(Card, Form)) :-
    done_to(_, Action, place, Card), how(Action, form(Form)), zone(Card, _).
becomes(equips(Card, Host)) :-
    done_to(User, Action, equip, Card), seconds(User, Action, Host), zone(Card, _).
becomes(form(Card, equip)) :- done_to(_, _, equip, Card), zone(Card, _), not printed(Card, equip).
assumed(fit_to_equip, Card) :-
    done_to(_, Action, equip, Card), printed(Card, equip), not how(Action, names_itself).
assumed(unnamed_card, Card) :- put(blank(_, _), _, _), doing(User, _), reader(User, Card, _).
out_of_scope(several_hosts, Card) :-
    does(User, Action, (equip; attach), _), reader(User, Card, _),
    #count { Host : seconds(User, Action, Host) } > 1.

% A new Field Spell takes the place of its player's old one.
new_field_card(Card, Player) :- put(Card, _, Player), printed(Card, field_card).
sends(Old, graveyard) :-
    new_field_card(Card, Player), is(Old, field_zone), controller(Old, Player), Old != Card.

% Battle positions.
turns(Card, set) :- done_to(_, _, flip_down, Card).
becomes(mark(Card, set_this_turn)) :- done_to(_, _, flip_down, Card), not monster(Card).
happens(flip_down, Card) :- done_to(_, _, flip_down, Card).
goes_to_defense(Card) :- done_to(_, _, (flip_down; to_defense; to_face_up_defense), Card).
goes_to_defense(Card) :- done_to(_, _, switch_position, Card), is(Card, attack_position).
goes_to_attack(Card) :-
    done_to(_, _, (to_attack; switch_position), Card), is(Card, defense_position).
ends(mark(Card, defense_position)) :- goes_to_attack(Card).
flips(Card) :- goes_to_attack(Card), zone(Card, set).
flips(Card) :- done_to(_, _, to_face_up_defense, Card), zone(Card, set).
turns(Card, face_up) :- flips(Card).
takes_effect(Card) :- flips(Card).
happens(flip, Card) :- flips(Card).
gets(Card, flipped_this_turn) :- flips(Card).

% Control. With too few zones the player would choose, and no play says how.
changes_side(Card, Whose) :-
    done_to(User, Action, take_control, Card), concerns(User, Action, Whose).
becomes(lent(Card, Player, Id)) :-
    done_to(_, Action, take_control, Card), until(Action, _), controller(Card, Player),
    not lent(Card, _, _), serial(Id).
ends(lent(Card, Player, Id)) :- changes_side(Card, Player), lent(Card, Player, Id).
ends(lent(Card, Player, Id)) :-
    done_to(_, Action, take_control, Card), not until(Action, _), lent(Card, Player, Id).
out_of_scope(too_few_zones, Card) :-
    does(User, Action, (take_control; special_summon), _), reader(User, Card, _),
    concerns(User, Action, Whose),
    free_monster_zones(Whose, Free), #count { Other : acts(User, Action, Other) } > Free.

% Counters.
counts(Card, Stat, Amount) :-
    done_to(User, Action, add_counters, Card), counter(Action, Stat), worth(User, Action, Amount).
counts(Card, Stat, -Amount) :-
    done_to(User, Action, remove_counters, Card), counter(Action, Stat), tally(Card, Stat, _),
    worth(User, Action, Amount).
out_of_scope(which_counters, Card) :-
    does(User, Action, remove_counters, _), reader(User, Card, _),
    #count { Other : counts(Other, _, _) } > 1.
tally_after(Card, Stat, Before + Amount) :-
    counts(Card, Stat, Amount), Before = #sum { Count : tally(Card, Stat, Count) }.
over_the_most(Card, Stat, Most) :-
    tally_after(Card, Stat, Total), doing(_, Action), most_counters(Action, Most), Total > Most.
becomes(tally(Card, Stat, Total)) :-
    tally_after(Card, Stat, Total), Total > 0, not over_the_most(Card, Stat, _).
becomes(tally(Card, Stat, Most)) :- over_the_most(Card, Stat, Most).
ends(tally(Card, Stat, Count)) :- tally(Card, Stat, Count), counts(Card, Stat, _).

% Life. Paying half leaves the larger part.
gains_life(Player, -Amount, Action) :- does(User, Action, pay, Player), worth(User, Action, Amount).
gains_life(Player, -(Life / 2), Action) :-
    does(_, Action, pay, Player), how(Action, half), life(Player, Life).
