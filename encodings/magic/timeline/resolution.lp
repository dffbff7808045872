% What an entry finds in the position in which it resolves (CR 611.2c-d, 707.2b). Grounded after
% the last step of the layers, a pass a question.
%
% In:  asks_about(Entry, Index, Text)     an effect that is about to begin
% Out: worded_by(Via, Entry)  chosen_by(Via, Entry)  granted_by(Via, Object)
%      happens(Pass)  finds_object(Pass, Object)  finds_value(Pass, It, Node, Value)
%      finds_copy(Pass, It, Original, Layer)  copiable_value(Pass, Original, Aspect, Value)
%      finds_ability(Pass, Index, From, Instance)
%      finds_reverse(Pass, Number)  cast_for_no_x(Object)  never_chose(Via)

#program base.

% CR 612.1: the entry is not on the board yet, but its words are already as its source had them.
has(now(at(Run, 0)), Entry, wording, (Word, Now)) :-
    run(Run), asks_about(Entry, _Index, _Text), fixed_word(Entry, Word, Now).

half_name(Card, Number, Name) :-
    layout(Card, flip), card_face(Card, Number, Face), face_value(Face, name, Name).
flipped(Object) :- layout(Object, flip), face_up(Object, 1).
half_shown(Object, 1) :- flipped(Object).
half_shown(Object, 0) :- object(Object), not flipped(Object).

side_up(Token, Number) :- token_shows(Token, Number).
side_up(Card, Number) :-
    double_faced(Card), face_up(Card, Number), 0 = { token_shows(Card, _Number) }.
side_up(Card, 0) :-
    double_faced(Card), 0 = { face_up(Card, _Number); token_shows(Card, _Number2) }.


% Whose words and choices the abilities of a source have: `hear` then applies contexts.lp to them.
#program consult(source).

is_context(ability_of(source, Via)) :-
    final(_Run, source, ability, ability(Via, _Rank, _Ability, _Parameter)).


#program credit(source).

worded_by(Via, TextHolder) :- text_and_choices(ability_of(source, Via), TextHolder, _Chooser).
chosen_by(Via, Entry) :-
    text_and_choices(ability_of(source, Via), _TextHolder, (Entry; optional(Entry))),
    listed(Entry, _Place).
granted_by(Via, Grantor) :- refers(ability_of(source, Via), grantor, Grantor).

% CR 107.3m: its triggered abilities know the X that it was cast for. Any other X of its cost is 0.
cast_for_no_x(source) :-
    not_cast(source), final_world(_Run, World), stored_in(World, mana_cost, Store),
    has(Store, source, mana_cost, Face), variable_symbol(Face, _Place),
    #false : choice(source, "x", _Number), not has_left(source).

% CR 607.5a: it came by an "as this enters" ability too late to make that choice.
never_chose(Via) :-
    text_and_choices(ability_of(source, Via), _TextHolder, (nobody; optional(_Entry))),
    final(_Run, source, ability, ability(Via, _Rank, Ability, _Parameter)),
    changes_entry(Ability, "as_it_enters").

#show never_chose/1.  #show cast_for_no_x/1.
#show worded_by/2.  #show chosen_by/2.  #show granted_by/2.


#program find(entry, index).

finding(effect(entry, index), Text, World, resolved(entry, index)) :-
    asks_about(entry, index, Text), final_world(_Run, World).
asked(effect(entry, index), view(World, Context, none), Node) :-
    finding(effect(entry, index), Text, World, Context), subject(Text, Node).
asked(effect(entry, index), view(World, Context, none), Node) :-
    finding(effect(entry, index), Text, World, Context), condition(Text, Node).


% Only an effect that happens is asked what it does, so only then does it owe its choices.
#program look_closer(entry, index).

happens(effect(entry, index)) :-
    finding(effect(entry, index), Text, _World, _Context), 0 = { condition(Text, _Condition) }.
happens(effect(entry, index)) :-
    finding(effect(entry, index), Text, World, Context), condition(Text, Node),
    value(view(World, Context, none), Node, 1).
finds_object(effect(entry, index), Object) :-
    happens(effect(entry, index)), finding(effect(entry, index), Text, World, Context),
    subject(Text, Node), selects(view(World, Context, none), Node, Object).

sought(effect(entry, index), Text, Node) :-
    happens(effect(entry, index)), finding(effect(entry, index), Text, _World, _Context),
    operand(Text, _Index, Node).
sought(effect(entry, index), Text, Node) :-
    happens(effect(entry, index)), finding(effect(entry, index), Text, _World, _Context),
    originals(Text, _Change, Node).
asked(values(entry, index), view(World, Context, none), Node) :-
    finding(effect(entry, index), Text, World, Context), sought(effect(entry, index), Text, Node),
    not about_it(Node).
asked(values(entry, index), view(World, Context, Object), Node) :-
    finding(effect(entry, index), Text, World, Context), sought(effect(entry, index), Text, Node),
    about_it(Node), finds_object(effect(entry, index), Object).


#program write_down(entry, index).

read_off(effect(entry, index), It, Node, Value) :-
    sought(effect(entry, index), _Text, Node),
    asked(values(entry, index), view(World, Context, It), Node),
    value(view(World, Context, It), Node, Value).
read_off(effect(entry, index), It, Node, Value) :-
    sought(effect(entry, index), _Text, Node),
    asked(values(entry, index), view(World, Context, It), Node),
    named(view(World, Context, It), Node, Value).
finds_value(effect(entry, index), It, Node, Value) :-
    read_off(effect(entry, index), It, Node, Value).

takes_from(effect(entry, index), It, Original, Layer) :-
    finding(effect(entry, index), Text, _World, _Context), originals(Text, Change, Node),
    read_off(effect(entry, index), It, Node, Original),
    taken_after(Change, Layer).
shown_then(effect(entry, index), Original, Aspect, Value) :-
    takes_from(effect(entry, index), _It, Original, Layer), closed(Layer, Number),
    step(Number, Step), stored_in(now(Step), Aspect, Store), has(Store, Original, Aspect, Value).

% CR 709.5: a Room's halves are copied, and not which of its doors are unlocked.
copies_room(effect(entry, index), Original, Half) :-
    takes_from(effect(entry, index), _It, Original, "1b"),
    shown_then(effect(entry, index), Original, half, (_Number, Half)).
behind_door(effect(entry, index), Original, Aspect, Value) :-
    copies_room(effect(entry, index), Original, Half), of_door(Aspect),
    shown_then(effect(entry, index), Original, mana_cost, Half), face_value(Half, Aspect, Value).
behind_door(effect(entry, index), Original, ability, (Rank, Ability)) :-
    copies_room(effect(entry, index), Original, Half), face_ability(Half, Rank, Ability).

% CR 707.8a: a token that copies it needs its other face too.
finds_reverse(effect(entry, index), 1 - Number) :-
    takes_from(effect(entry, index), _It, Original, "1b"), side_up(Original, Number).

% CR 707.3, 710.2: being flipped is not copied. A copy has the half that its own status shows.
copies_half(effect(entry, index), Original, Number) :-
    takes_from(effect(entry, index), _It, Original, "1b"), half_name(_Card, Number, Name),
    shown_then(effect(entry, index), Original, name, Name).
taker(effect(entry, index), Original, It, Number) :-
    takes_from(effect(entry, index), (It; none), Original, "1b"),
    finds_object(effect(entry, index), It), half_shown(It, Number).
taker(effect(entry, index), Original, none, 0) :-
    takes_from(effect(entry, index), _It, Original, "1b"),
    0 = { finds_object(effect(entry, index), _Object) }.
turns_over(effect(entry, index), Original, It, Number) :-
    taker(effect(entry, index), Original, It, Number),
    copies_half(effect(entry, index), Original, 1 - Number).
finds_copy(effect(entry, index), It, Original, Layer) :-
    takes_from(effect(entry, index), It, Original, Layer),
    0 = { turns_over(effect(entry, index), Original, _It, _Number) }.
finds_copy(effect(entry, index), It, Original, "1b") :-
    turns_over(effect(entry, index), Original, _Other, _Number),
    taker(effect(entry, index), Original, It, Number),
    copies_half(effect(entry, index), Original, Number).
finds_copy(effect(entry, index), It, half(Original, Number), "1b") :-
    turns_over(effect(entry, index), Original, It, Number).
other_half(effect(entry, index), half(Original, Number), Card, Face) :-
    turns_over(effect(entry, index), Original, _It, Number), half_name(Card, _Number, Name),
    shown_then(effect(entry, index), Original, name, Name), card_face(Card, Number, Face).
copiable_value(effect(entry, index), Half, Aspect, Value) :-
    other_half(effect(entry, index), Half, Card, Face), face_value(Face, Aspect, Value),
    not from_front(Card, Aspect), Aspect != mana_value.
copiable_value(effect(entry, index), half(Original, Number), Aspect, Value) :-
    other_half(effect(entry, index), half(Original, Number), _Card, _Face),
    Aspect = (mana_cost; mana_value; color),
    shown_then(effect(entry, index), Original, Aspect, Value).
copiable_value(effect(entry, index), Half, ability, ability(printed, Rank, Ability, Parameter)) :-
    other_half(effect(entry, index), Half, _Card, Face), face_ability(Face, Rank, Ability),
    parameter(Ability, Parameter).

% The other half is read off the card, so no exception or merger may have altered this one.
unanswerable(entry, altered_half(Original)) :-
    turns_over(effect(entry, index), Original, _It, _Number),
    fixed_object(Entry, Index, Original), makes(Entry, Index, Text), is_exception(Text, _Index).
unanswerable(entry, altered_half(Original)) :-
    turns_over(effect(entry, index), Original, _It, _Number), merges(_Entry, Original).

copiable_value(effect(entry, index), Original, Aspect, Value) :-
    shown_then(effect(entry, index), Original, Aspect, Value), copiable(Aspect),
    Aspect != mana_value, Aspect != ability,
    not behind_door(effect(entry, index), Original, Aspect, Value).
copiable_value(effect(entry, index), Original, ability, ability(Via, Rank, Ability, Parameter)) :-
    shown_then(effect(entry, index), Original, ability, ability(Via, Rank, Ability, Parameter)),
    Via != land_type, not behind_door(effect(entry, index), Original, ability, (Rank, Ability)).
copiable_value(effect(entry, index), Original, wording, Change) :-
    shown_then(effect(entry, index), Original, wording, Change),
    finds_copy(effect(entry, index), _It, Original, "3").

% CR 202.3b-c: a copy of a back face, which has no mana cost, has mana value 0.
copiable_value(effect(entry, index), Original, mana_value, Value) :-
    shown_then(effect(entry, index), Original, mana_value, Value),
    copiable_value(effect(entry, index), Original, mana_cost, _Value).

% CR 608.2h: abilities are borrowed as they are when the effect begins.
finds_ability(effect(entry, index), Index, From, ability(Via, Rank, Ability, Parameter)) :-
    finding(effect(entry, index), Text, _World, _Context),
    change(Text, Index, borrow(Lenders, Kind, _Values)),
    read_off(effect(entry, index), _It, Lenders, From),
    final(_Run, From, ability, ability(Via, Rank, Ability, Parameter)), kind(Ability, Kind).

% CR 612.1: they are written down as printed, so no word of them may have been changed.
unanswerable(entry, changed_words(From)) :-
    finds_ability(effect(entry, index), _Index, From, ability(_Via, _Rank, Ability, _Parameter)),
    kind(Ability, (activated; triggered)), final(_Run, From, wording, _Change).

#show happens/1.  #show finds_object/2.  #show finds_value/4.  #show finds_copy/4.
#show copiable_value/4.  #show finds_ability/4.  #show finds_reverse/2.
