% What an effect can see of a position, so that a question is given only the members that bear on it.
% A program of its own, with layer_of.lp and reads.lp, over wording alone.
%
% Out: in_layer(Text, Index, Layer)
%      scans(Text, Zone)        it looks through that zone, and not only at objects that it names
%      tells_apart(Text, Zone)  it may count the objects there, or treat two like ones differently
%      sees(Text, Aspect)       of an object; `all` if it may be anything
%      sees_all_wording(Text)   what it does turns on the words that the rest of the board uses
%      names_every_type(Text)

#program base.

uses(Text, Node) :- root(Text, Root), within(Root, Node).
uses(Text, Node) :- originals(Text, _Change, Root), within(Root, Node).

scans(Text, Zone) :- uses(Text, Selector), clause(Selector, Clause), anchor(Clause, zone(Zone)).
scans(Text, ("graveyard"; "library")) :- uses(Text, Selector), test_of(Selector, top).

only_picks(Text, Selector) :-
    subject(Text, Selector), not is_particular(Text),
    0 = { binds(Selector, _Inner); test_of(Selector, (top; latest(_Objects))) }.
is_particular(Text) :- uses(Text, Node), about_it(Node).
is_particular(Text) :- uses(Text, Node), test_of(Node, status(Name)), stated_status(Name).
% Each object that is given a static ability makes an effect of its own.
is_particular(Text) :-
    change(Text, _Index, (gain(Ability, _Values); gain_text(Ability))),
    ability_effect(Ability, _Number, _Given).
tells_apart(Text, Zone) :-
    uses(Text, Selector), clause(Selector, Clause), anchor(Clause, zone(Zone)),
    not only_picks(Text, Selector).
tells_apart(Text, ("graveyard"; "library")) :- uses(Text, Selector), test_of(Selector, top).

sees(Text, Aspect) :- uses(Text, Node), reads(Node, Aspect, _Key).
sees(Text, counter) :-
    uses(Text, Node), amount(Node, fold(_Op, (counters(_Kind); all_counters), _Set)).
sees(Text, ability) :- uses(Text, Node), is_devotion(Node).
sees(Text, all) :- change(Text, _Index, (copy; text_box; full_text(_Donors))).

% "Every creature type" is spelled out in those that the board tells apart: see values.lp.
names_every_type(Text) :- uses(Text, Node), values(Node, every_creature_type).
sees_all_wording(Text) :- names_every_type(Text), in_layer(Text, _Index, ("1a"; "1b")).
sees_all_wording(Text) :- uses(Text, Node), values(Node, of(creature_type, _Selector)).
sees_all_wording(Text) :- change(Text, _Index, add(name, _Values)).

% Borrowed abilities are listed in the order in which the board first has them.
sees_all_wording(Text) :- change(Text, _Index, borrow(_Lenders, _Kind, _Values)).
