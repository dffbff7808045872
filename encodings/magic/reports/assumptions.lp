% What an answer rests on that a board may not state.
%
% Out: assumed(Holder, Name, Number)  consulted(Name)  counted_zone(Zone)  read_life(Player)
%      taken_as(Object, in_combat | paired | locked | unlocked | unchosen | left_open(Key))

#program account.

assumed(Object, Name, 0) :-
    testing(_Pass, _Stage, View, now(_Step), status(Name), Clause), stated_status(Name),
    in_scope(View, Clause, Object), 0 = { stated(Object, Name, _Number) }.
assumed(Entry, Name, 0) :-
    asks_of_spell(_View, _Set, Entry, Name),
    0 = { source(Entry, _Source); stated(Entry, Name, _Number) }.
counted_zone(Zone) :-
    sifting(_Pass, _Stage, _View, Selector, Clause), anchor(Clause, zone(Zone)),
    0 = { subject(_Text, Selector) }.

assumed(game, Name, Default) :-
    working(_Pass, _Stage, _View, _Node, game_fact(Name, Default)),
    0 = { stated(game, Name, _Number) }.
assumed(Holder, Name, Default) :-
    gauging(_Pass, _Stage, _View, _Node, now(_Step), fact(Name, Default), Holder),
    0 = { stated(Holder, Name, _Number); evident(Holder, Name, _Count) },
    not never_paid(Holder, Name).
read_life(Player) :- gauging(_Pass, _Stage, _View, _Node, now(_Step), life, Player).
consulted(Name) :-
    working(_Pass, _Stage, _View, _Node, (game_fact(Name, _Default);
        fold(_Op, fact(Name, _Default2), _Set))).
consulted(Name) :- stated_status(Name).
consulted(Name) :- designation(Name).
consulted(Name) :- only_if_fact(_Text, _Index, Name).
assumed(Entry, Name, 0) :-
    makes(Entry, _Number, Text), only_if_fact(Text, _Index, Name),
    0 = { stated(Entry, Name, _Value) }.

% CR 506.4, 702.95e: a change of control ends these states, but a board does not say which
% came first.
changed_hands(Object) :-
    makes(Entry, Index, Text), changes_aspect(Text, _Change, controller),
    fixed_object(Entry, Index, Object).
changed_hands(Object) :-
    makes(Entry, Index, Text), changes_aspect(Text, _Change, controller), not fixed(Entry, Index),
    target(Entry, Index, _Number, Object).
changed_hands(Object) :- next(Step, Effect), gains(Step, Effect, Object, controller, _Player).
taken_as(Object, in_combat) :-
    changed_hands(Object), status(Object, ("attacking"; "blocking")).
taken_as(Object, unlocked) :- taken_as_unlocked(Object), zone(Object, "battlefield").
taken_as(Object, locked) :-
    final(_Run, Object, enchantment_type, "Room"), zone(Object, "battlefield"),
    not names_doors(Object), 0 = { unlocked(Object, _Number) }.
taken_as(Object, unchosen) :-
    chose_nothing(Object), final(_Run, Object, ability, ability(printed, _Rank, Ability, _Of)),
    changes_entry(Ability, "as_it_enters"), 0 = { choice(Object, _Key, _Value) },
    began_face_down(Object).
taken_as(Object, left_open(Key)) :-
    listed_status(Object, "choices_open"), zone(Object, "battlefield"), needs_choice(Node, Key),
    wanted(_Pass, view(_World, Context, _It), Node),
    text_and_choices(Context, _TextHolder, optional(Object)).
taken_as(Object, paired) :-
    paired_with(Object, Other), Either = (Object; Other), changed_hands(Either).
