% What is true of a card, in the words of selectors.
%
% Out: is(Object, Word)  stat(Card, Stat, Number)  object(Domain, Object)

object(cards, Card) :- zone(Card, _).
object(cards, blank(Player, Zone)) :- stock(Player, Zone, _).
stock(Player, Zone, Count) :- blanks(Player, Zone, Count).
stock(Player, deck, 40) :- opponent(Player, _), looks_at_decks.
looks_at_decks :- met_by(_, deck).
looks_at_decks :- part(_, _, (draw; send_top; banish_top; excavate)).
looks_at_decks :- task(end_phase).

is(Card, Word) :- printed(Card, Word), not hidden(Card, Word).
is(Object, Word) :- mark(Object, Word).
is(Card, (Zone; card(Card); side(Player))) :- zone(Card, Zone), controller(Card, Player).
is(blank(Player, Zone), (Zone; card(blank(Player, Zone)); side(Player))) :- stock(Player, Zone, _).

on_field(Card) :- zone(Card, (set; face_up)).
monster(Card) :- printed(Card, monster), not form(Card, _).
is(Card, field) :- on_field(Card).
is(Card, monster_zone) :- on_field(Card), monster(Card).
is(Card, main_zone) :- noted(main_zone), is(Card, monster_zone), not printed(Card, link).
is(Card, field_zone) :- on_field(Card), printed(Card, field_card).
is(Card, spell_zone) :- on_field(Card), not monster(Card), not printed(Card, field_card).
is(Card, in_play) :- zone(Card, face_up), not form(Card, _).
is(Card, in_play) :- form(Card, _), not printed(Card, monster).
is(Card, attack_position) :- zone(Card, face_up), monster(Card), not mark(Card, defense_position).
is(Card, with_owner) :- noted(with_owner), first_holder(Card, Player), controller(Card, Player).
is(Card, (Role; battling)) :- role(Card, Role).
is(Card, trait(column, Column)) :- column(Card, Column).
is(Card, trait(controller, Player)) :- noted(controller), controller(Card, Player).
is(Card, trait(Stat, Level)) :- Stat = (level; original_level), noted(Stat), stat(Card, Stat, Level).

is(Card, (equipping; equipping(Host))) :- equips(Card, Host).
is(Host, (with_equipment; wearing(Card))) :- equips(Card, Host).
is(Card, material_of(Host)) :- attached(Card, Host).
is(Card, tuner) :- lasts(Id, Rule, _, _), kind(Rule, becomes_tuner), refers(Id, bound, Card).

% A monster in a Spell and Trap Zone is a Spell or Trap.
is(Card, (Form; continuous)) :- form(Card, Form), Form = (spell; trap).
is(Card, equip) :- form(Card, equip).
is(Card, (spell; pendulum_zone)) :- form(Card, pendulum).
is(Card, spell) :- form(Card, equip), printed(Card, monster).
hidden(Card, (monster; normal; effect; tuner)) :- form(Card, _), printed(Card, monster).

hidden(Card, Word) :- mark(Card, face_down), printed(Card, Word).
bears_name_of(Card, Zone) :- renamed(Card, Zone, _), zone(Card, Zone), not disabled(Card, _, _).
bears_name_of(Card, Zone) :- unnamed(Card, Zone, _), zone(Card, Zone), not disabled(Card, _, _).
bears_name_of(Card, monster_zone) :- zone(Card, face_up), monster(Card), not disabled(Card, _, _).
hidden(Card, Word) :- unnamed(Card, Zone, Word), bears_name_of(Card, Zone).
is(Card, Word) :- renamed(Card, Zone, Word), bears_name_of(Card, Zone).

stat(Card, Stat, Number) :- number(Card, Stat, Number), not current(Card, Stat, _).
stat(Card, Stat, Number) :- current(Card, Stat, Number).
stat(Card, Stat, Count) :- tally(Card, Stat, Count).
stat(Card, materials, Count) :-
    noted(materials), on_field(Card), Count = #count { Material : attached(Material, Card) }.

% Rule 5: five Monster Zones, and the Extra Monster Zone for one Link Monster. A zone is kept for
% a monster that is being Summoned.
fills_monster_zone(Card, Player) :-
    monster(Card), controller(Card, Player), zone(Card, (set; face_up; summoning)).
free_monster_zones(Player, Free) :-
    opponent(Player, _),
    Free = #sum { 5; -1, Card : fills_monster_zone(Card, Player);
                  1, link : fills_monster_zone(Card, Player), printed(Card, link) }.
