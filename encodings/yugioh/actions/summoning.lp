% Summons by an effect.
%
% Out: summons/2, summoned_as/2 and material/4, for any_summon.lp

brought(User, Action, Card) :-
    done_to(User, Action, (special_summon; summon_with; normal_summon), Card).
brought(User, Action, Token) :- new_token(User, Action, Token).
summons(Card, Player) :- brought(User, Action, Card), summoner(User, Action, Player).
summoned_as(Card, How) :- brought(_, Action, Card), summon_kind(Action, How).
enters(Card, Whose) :-
    brought(User, Action, Card), concerns(User, Action, Whose), Card != blank(Whose, deck).
sends(Card, face_up) :-
    brought(_, Action, Card), not how(Action, in_face_down), not new_token(_, _, Card).
sends(Card, set) :- brought(_, Action, Card), how(Action, in_face_down).
becomes(mark(Card, set_this_turn)) :- brought(_, Action, Card), how(Action, in_face_down).
takes_effect(Card) :- brought(_, Action, Card), not how(Action, in_face_down).
happens(summon, New) :- brought(_, _, Card), arrives(Card, New).
recorded(Card, a_summon) :- brought(_, _, Card).
goes_to_defense(Card) :- brought(_, Action, Card), how(Action, (in_defense; in_face_down)).
goes_to_defense(Card) :-
    brought(User, Action, Card), said(User, defense), not how(Action, in_attack),
    not printed(Card, link).
becomes(proper(Card)) :- brought(_, Action, Card), how(Action, summon(_)).
becomes(proper(Card)) :- brought(User, _, Card), its_own_way(User, Card).

% The monster of a Deck that is not tracked is Summoned, but does not stay.
gets(blank(Player, Zone), monster) :- brought(_, _, blank(Player, Zone)).
assumed(unnamed_card, Card) :- brought(User, _, blank(_, _)), reader(User, Card, _).

% A Summon that follows the last link to resolve could be negated, and no window is opened for it.
becomes(unanswered_summon(Card)) :-
    brought(1, Action, Card),
    summon_kind(Action, (normal_summoned; synchro_summoned; xyz_summoned; link_summoned)),
    not part(Action, _, special_summon).
out_of_scope(tributes_unsaid, Card) :-
    done_to(_, _, normal_summon, Card), stat(Card, level, Level), Level > 4.

% Each token is numbered after the cards that there are.
new_token(User, Action, Cards + (1..Count)) :-
    does(User, Action, tokens, _), worth(User, Action, Count),
    Cards = #count { Card : zone(Card, _) }.
arrives(Token, Token) :- new_token(_, _, Token).
becomes(made(Token, Action, Whose); zone(Token, face_up)) :-
    new_token(User, Action, Token), concerns(User, Action, Whose).
becomes(printed(Token, Word)) :- new_token(_, Action, Token), printed(token(Action), Word).
becomes(named(Token, Name)) :- new_token(_, Action, Token), named(token(Action), Name).
becomes(number(Token, Stat, Number)) :-
    new_token(_, Action, Token), number(token(Action), Stat, Number).
record_word(Record, Word) :-
    records(Token, Record, _), new_token(_, Action, Token), printed(token(Action), Word).
gets(Token, by_effect) :- new_token(_, _, Token).
caused(Token, Card, Player) :-
    new_token(User, Action, Token), reader(User, Card, _), summoner(User, Action, Player).

% The picks after the monster are its materials.
material_pick(User, Action, Index, Card) :-
    done_to(User, Action, summon_with, Monster), picked(User, First, Monster),
    picked(User, Index, Card),
    Index > First, seconds(User, Action, Card).
material(Card, Monster, How, Zone) :-
    material_pick(User, Action, _, Card), acts(User, Action, Monster), how(Action, summon(How)),
    how(Action, materials_to(Zone)).
gets(Card, by_effect) :-
    material_pick(_, Action, _, Card), how(Action, summon((fusion_summoned; ritual_summoned))).
gets(Card, destroyed) :- material_pick(_, Action, _, Card), how(Action, materials_destroy).
ends(picked(User, Index, Card)) :- material_pick(User, _, Index, Card).
assumed(materials, Card) :- done_to(_, _, summon_with, Card).
out_of_scope(needs_materials, Card) :-
    does(User, Action, summon_with, _), reader(User, Card, _),
    not material_pick(User, Action, _, _).
out_of_scope(unfit_pick, Card) :-
    does(User, Action, summon_with, _), picked(User, _, Card), not acts(User, Action, Card),
    not seconds(User, Action, Card), how(Action, last_choice).
out_of_scope(unfit_pick, Card) :- material_pick(User, _, _, Card), immune(Card, User).
out_of_scope(unfit_pick, Card) :-
    material_pick(_, _, _, Card), material(Card, Monster, How, _), unfit(Card, Monster, How, _).
may_be_material(Card, Monster, How) :- material(Card, Monster, How, _).
