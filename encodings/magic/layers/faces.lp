% The faces that an object has, and those that it shows (CR 709, 710, 712, 730).
%
% In:  layout(Object, Layout)  card_face(Object, Number, Face)  face_up/2  unlocked/2
%      copied_reverse(Token, Number, Face)   the face of its original that was not up
% Out: shows(Object, Face)  double_faced(Object)  single_faced(Token)  room(Object)
%      token_face(Token, Number, Face)  merges(Entry, Host)  covers(Entry, Host)
%      lists_values(Entry, Index, Object)    that effect says what the object is while face down
%      replaces_entry(Source, Node, Way)     some face of it changes how those permanents enter
%      has_rule_exception(Object, Rule)

#program base.

in_play(Object) :- zone(Object, ("battlefield"; "stack")).

% CR 712.8a, 710.2, 715.4, 718.4: unless another is up, a card is its first face.
shows(Object, Face) :- face_up(Object, Number), card_face(Object, Number, Face).
shows(Object, Face) :-
    card_face(Object, 0, Face), not room(Object), 0 = { face_up(Object, _Number) }.

% CR 709.4: a split card is both its halves.
shows(Object, Face) :-
    layout(Object, split), not room(Object), card_face(Object, _Number, Face),
    0 = { face_up(Object, _Number2) }.

% CR 709.5: a Room has what its unlocked doors say.
room(Object) :-
    layout(Object, split), card_face(Object, 0, Face), face_value(Face, enchantment_type, "Room").
shows(Object, Face) :- room(Object), unlocked(Object, Number), card_face(Object, Number, Face).

double_faced(Object) :-
    layout(Object, (transform; modal)), card_face(Object, 1, _Face), not single_faced(Object).

% CR 707.8a: a token copy has two faces if its original has.
token_face(Token, Number, Face) :- copied_reverse(Token, Number, Face).
token_face(Token, 1 - Number, Face) :-
    copied_reverse(Token, Number, _Reverse), copied(Token, 0, _It, Face).
double_faced(Token) :- copied_reverse(Token, _Number, _Face).
single_faced(Token) :-
    token(Token), source(Token, Token), 0 = { copied_reverse(Token, _Number, _Face) }.

% CR 730.2.
merges(Entry, Host) :-
    makes(Entry, Index, Text), change(Text, _Index, merge(_Side)),
    target(Entry, Index, _Number, Host).
% CR 702.140d: a fact that need not be stated, as the board shows it.
evident(Host, "times_mutated", Count) :-
    merges(_Entry, Host), not has_left(Host), Count = #count { Entry : merges(Entry, Host) }.
covers(Entry, Host) :-
    makes(Entry, Index, Text), change(Text, _Index, merge(over)),
    target(Entry, Index, _Number, Host).

% CR 708.2.
lists_values(Entry, Index, Object) :-
    makes(Entry, Index, Text), face_down_as(Text, _Face), target(Entry, Index, _Number, Object),
    object(Object).

% CR 614.1c.
replaces_entry(Source, Node, Way) :-
    makes_enter(Ability, Node, Way), face_ability(Face, _Rank, Ability), may_show(Source, Face).
may_show(Object, Face) :- makes_enter(_Ability, _Node, _Way), card_face(Object, _Number, Face).
may_show(Object, Face) :-
    makes_enter(_Ability, _Node, _Way), fixed_object(Entry, Index, Object),
    copied(Entry, Index, _It, Face).
may_show(Object, Face) :- attached(Aura, Object), chose_to_copy(Aura, Face).

has_rule_exception(Object, Rule) :-
    card_face(Object, _Number, Face), face_ability(Face, _Rank, Ability),
    excepts_from_rule(Ability, Rule).
