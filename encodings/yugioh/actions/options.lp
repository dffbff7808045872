% What an action could act on, and whether it could be done. It is asked of a cost and a target,
% of what an effect needs to be activated, and again as each part of it resolves.
%
% In:  weighs(User, Action)  room(User, Player, Free)  can_counter(User, link|summon)
% Out: option(User, Action, Card)  bounds(User, Action, Least, Most)  able(User, Action)
%      supply(User, Action, Blank, Count)  of the cards that the transcript does not name

weighed(User, Action, Verb, Player) :-
    weighs(User, Action), part(Action, _, Verb), reader(User, _, Player).
asks(User, Selector, cards) :- weighs(User, Action), selects(Action, Selector).
asks(User, Selector, cards) :- weighs(User, Action), second(Action, Selector).
wants(User, Amount) :- weighs(User, Action), amount(Action, Amount).
worth(User, Action, Number) :-
    weighs(User, Action), amount(Action, Amount), value(User, Amount, Number).
concerns(User, Action, Whose) :-
    weighs(User, Action), whose(Action, Side), sees(User, Side, side(Whose)).

matches(User, Action, Verb, Object) :-
    weighed(User, Action, Verb, _), selects(Action, Selector), fits(User, Selector, Object).
seconds(User, Action, Card) :-
    weighs(User, Action), second(Action, Selector), fits(User, Selector, Card), zone(Card, Zone),
    Zone != set : part(Action, _, equip).

% Where a verb cannot take a card from. A Spell or Trap that is being activated does not act on
% itself unless it says so, and one that will not stay cannot be returned (rule 6).
spared(User, Action, Card) :-
    matches(User, Action, (destroy; discard; tribute; detach), Card),
    zone(Card, (graveyard; banished)).
spared(User, Action, Card) :- matches(User, Action, send, Card), is(Card, graveyard).
spared(User, Action, Card) :- matches(User, Action, banish, Card), is(Card, banished).
spared(User, Action, Card) :- matches(User, Action, to_hand, Card), is(Card, hand).
spared(User, Action, Card) :-
    matches(User, Action, to_deck, Card), zone(Card, extra), not mark(Card, face_up).
spared(User, Action, Card) :-
    matches(User, Action, (special_summon; summon_with; set_card), Card),
    zone(Card, (set; face_up; summoning)), not form(Card, _).
spared(User, Action, Card) :- matches(User, Action, _, Card), zone(Card, gone).
spared(User, Action, Card) :-
    matches(User, Action, _, Card), being_activated(User, Card), not how(Action, names_itself).
spared(User, Action, Card) :-
    matches(User, Action, (to_hand; to_deck), Card), leaving(Card), not how(Action, names_itself),
    not unplaced(Card).
leaving(Card) :- mark(effect_of(Link), fleeting), refers(Link, self, Card).

spared(User, Action, Card) :-
    matches(User, Action, (special_summon; take_control; changes; sets; scales), Card),
    not printed(Card, monster).
would_turn(User, Action, Card) :-
    matches(User, Action, (flip_down; to_attack; to_defense; to_face_up_defense;
    switch_position), Card).
spared(User, Action, Card) :-
    matches(User, Action, (changes; sets; scales; disable; flip_down; add_counters), Card),
    not zone(Card, face_up).
spared(User, Action, Card) :-
    would_turn(User, Action, Card), not is(Card, monster_zone).
spared(User, Action, Card) :- would_turn(User, Action, Card), printed(Card, link).
spared(User, Action, Card) :- matches(User, Action, (flip_down; attach), Card), made(Card, _, _).
spared(User, Action, Card) :- matches(User, Action, to_attack, Card), is(Card, attack_position).
spared(User, Action, Card) :- matches(User, Action, to_defense, Card), is(Card, defense_position).
spared(User, Action, Card) :-
    matches(User, Action, to_face_up_defense, Card), is(Card, defense_position),
    zone(Card, face_up).
spared(User, Action, Card) :-
    matches(User, Action, take_control, Card), concerns(User, Action, Whose),
    controller(Card, Whose).
spared(User, Action, Card) :- matches(User, Action, take_control, Card), not on_field(Card).
spared(User, Action, Card) :- matches(User, Action, disable, Card), negated(Card).
spared(User, Action, Card) :-
    matches(User, Action, disable, Card), monster(Card), not is(Card, effect).
spared(User, Action, Card) :-
    matches(User, Action, (changes; sets; scales), Card), how(Action, stat(Stat)),
    not stat(Card, Stat, _).
spared(User, Action, Card) :-
    matches(User, Action, changes, Card), how(Action, exactly), how(Action, stat(Stat)),
    worth(User, Action, Amount), stat(Card, Stat, Number), Number + Amount < 0.
spared(User, Action, Card) :-
    matches(User, Action, (equip; attach), Card), not seconds(User, Action, _).
spared(User, Action, Card) :- matches(User, Action, attach, Card), seconds(User, Action, Card).

spared(User, (Owner, 1), Card) :-
    matches(User, (Owner, 1), sets, Card), how((Owner, 1), stat(level)),
    worth(User, (Owner, 1), Level), stat(Card, level, Level).
spared(User, Action, Card) :-
    matches(User, Action, changes, Card), how(Action, stat(level)), worth(User, Action, Amount),
    stat(Card, level, Level), Level + Amount < 1, how(Action, names_itself) : Level > 1.

% Rule 11: a beaten monster stays to be destroyed.
spared(User, Action, Card) :-
    matches(User, Action, (to_hand; to_deck; flip_down; take_control), Card), mark(Card, beaten).

% A number cannot become that of a card that has gone, or has been turned face-down.
can_read(User, Selector) :-
    wants(User, total(_, Selector)), fits(User, Selector, Card), paid(User, Card) : zone(Card, set).
barred(User, Action) :-
    weighed(User, Action, (changes; sets), _), amount(Action, scaled(_, _, total(_, Selector))),
    not can_read(User, Selector).

% A cost that returns a card must get it there.
spared(User, Action, Card) :-
    matches(User, Action, (to_hand; to_deck), Card), part(Action, cost, _), made(Card, _, _).
spared(User, Action, Card) :-
    matches(User, Action, to_hand, Card), part(Action, cost, _), printed(Card, extra_deck).

% A cost that sends a card to the graveyard cannot be paid with one that would go elsewhere.
spared(User, Action, Card) :-
    matches(User, Action, send, Card), part(Action, cost, _), misses_graveyard(Card),
    not how(Action, wherever_it_lands).
spared(User, Action, Card) :-
    matches(User, Action, discard, Card), part(Action, cost, _), misses_graveyard(Card),
    how(Action, to_graveyard).
misses_graveyard(Object) :- applies(_, banished_instead, Object).
misses_graveyard(Card) :- applies(_, banished_on_leaving, Card).
misses_graveyard(Card) :- made(Card, _, _).
misses_graveyard(Card) :- printed(Card, pendulum), on_field(Card).

% What other effects forbid.
spared(User, Action, Card) :- matches(User, Action, tribute, Card), applies(_, no_tribute, Card).
spared(User, Action, Card) :- matches(User, Action, banish, Card), applies(_, no_banishing, Card).
barred(User, Action) :-
    weighed(User, Action, (banish; banish_top), Player), binds(_, no_banishing_by, Player).
barred(User, Action) :-
    weighed(User, Action, draw, _), concerns(User, Action, Whose), binds(_, no_draw, Whose).
barred(User, Action) :-
    weighed(User, Action, send_top, _), part(Action, cost, _), concerns(User, Action, Whose),
    misses_graveyard(blank(Whose, deck)).
deck_is_shut(User, Action) :- weighed(User, Action, to_hand, Player), binds(_, no_search, Player).
spared(User, Action, Card) :-
    deck_is_shut(User, Action), matches(User, Action, _, Card), is(Card, deck).

option(User, Action, Card) :-
    matches(User, Action, _, Card), zone(Card, _), not spared(User, Action, Card).

% A Deck that is not tracked has whatever is looked for.
supply(User, Action, blank(Player, Zone), Count) :-
    matches(User, Action, _, blank(Player, Zone)), stock(Player, Zone, Count),
    not spared(User, Action, blank(Player, Zone)).
supply(User, Action, blank(Whose, deck), 40) :-
    weighs(User, Action), how(Action, searches(Side)), sees(User, Side, side(Whose)),
    untracked(Whose), not deck_is_shut(User, Action).

bounds(User, Action, Least, Most) :-
    weighs(User, Action), chooses(Action, Least, Most), not how(Action, as_many),
    not how(Action, up_to).
bounds(User, Action, 1, Count) :- how(Action, up_to), worth(User, Action, Count).
barred(User, Action) :- how(Action, up_to), worth(User, Action, 0).
bounds(User, Action, Count, Count) :- how(Action, as_many), worth(User, Action, Count).
enough(User, Action) :- option(User, Action, _), not chooses(Action, _, _).
enough(User, Action) :- supply(User, Action, _, _), not chooses(Action, _, _).
enough(User, Action) :-
    bounds(User, Action, Least, _), not how(Action, different_names),
    Least <= #sum { 1, Card : option(User, Action, Card); Count, Blank : supply(User, Action,
    Blank, Count) }.
enough(User, Action) :-
    bounds(User, Action, Least, _), how(Action, different_names),
    Least <= #sum { 1, Name : option(User, Action, Card), named(Card, Name);
                    Count, Blank : supply(User, Action, Blank, Count) }.
enough(User, Action) :- weighs(User, Action), not selects(Action, _).

barred(User, Action) :- weighed(User, Action, negate, _), not can_counter(User, _).
barred(User, Action) :- weighed(User, Action, negate_effect, _), not can_counter(User, link).
barred(User, Action) :- weighed(User, Action, (damage; gain_life; draw), _), worth(User, Action, 0).
barred(User, Action) :- weighed(User, Action, negate_attack, _), not attacker(_).
barred(User, Action) :- weighed(User, Action, end_battle, _), not is_now(battle).
barred(User, Action) :-
    weighed(User, Action, pay, Player), worth(User, Action, Amount), life(Player, Life),
    Life < Amount.
barred(User, Action) :-
    weighed(User, Action, remove_counters, _), worth(User, Action, Amount), counter(Action, Stat),
    #sum { Count, Card : option(User, Action, Card), tally(Card, Stat, Count) } < Amount.

% Rule 5: zones. Monsters come all or not at all.
needs_zones(User, Action, Whose, 1) :-
    weighed(User, Action, take_control, _), concerns(User, Action, Whose).
barred(User, Action) :-
    needs_zones(User, Action, Whose, Count), room(User, Whose, Free), Free < Count,
    not makes_room(User, Action).
needs_spell_zone(User, Action, Player) :-
    weighed(User, Action, (set_card; place; equip), Player), option(User, Action, Card),
    not is(Card, spell_zone), not printed(Card, field_card), not being_activated(User, Card).
barred(User, Action) :-
    needs_spell_zone(User, Action, Player), spell_trap_zones(Zones), not makes_room(User, Action),
    Zones <= #count { Card : is(Card, spell_zone), zone(Card, _), controller(Card, Player), not
    paid(User, Card);
                      Card : being_activated(User, Card), not printed(Card, field_card) }.

barred(User, Action) :-
    weighed(User, Action, place, Player), how(Action, form(pendulum)), not makes_room(User, Action),
    2 <= #count { Card : form(Card, pendulum), controller(Card, Player), not paid(User, Card) }.

able(User, Action) :- enough(User, Action), not barred(User, Action).
