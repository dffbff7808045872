% Layer 3: changing text (CR 612).
%
% An object has the `wording` (Word, Now) when the word printed as Word now reads Now.
%
% Out: instruction/4, adds/5 and removes/5, for text  uses_word(Text, Word)

#program base.

uses_word(Text, Word) :-
    in_layer(Text, _Index, "3"), root(Text, Root), within(Root, Values), values(Values, words),
    item(Values, Word).


#program word_text(pass).

instruction(pass, View, Effect, replace(Word, New)) :-
    making(pass, View, Effect, _Index, replace_word(Old, Replacement)), named(View, Old, Word),
    named(View, Replacement, New), Word != New.

% CR 612.6: the full text is all that could be copied.
donor(pass, View, Effect, Store, Aspect, From) :-
    making(pass, View, Effect, _Index, full_text(Donors)), named(View, Donors, From),
    View = view(World, _Context, _It), copiable(Aspect), stored_in(World, Aspect, Store).
instruction(pass, View, Effect, clear((Aspect; wording))) :-
    donor(pass, View, Effect, _Store, Aspect, _From).
instruction(pass, View, Effect, add(Aspect, Value)) :-
    donor(pass, View, Effect, Store, Aspect, From), has(Store, From, Aspect, Value),
    Aspect != ability.
instruction(pass, View, Effect, add(ability, ability(taken, Rank, Ability, Parameter))) :-
    donor(pass, View, Effect, Store, ability, From),
    has(Store, From, ability, ability(_Via, Rank, Ability, Parameter)).
instruction(pass, View, Effect,
        add(ability, ability(taken, after_printed + Index, Ability, Parameter))) :-
    making(pass, View, Effect, Index, gain_text(Ability)), parameter(Ability, Parameter).

% CR 612.5: the other text box comes as a copy's abilities do.
instruction(pass, View, Effect, clear((ability; wording))) :-
    original(pass, View, Effect, text_box, _Face).


#program change_text(n).

% CR 612.2: in its rules text, its keywords and its type line; never in its name or mana symbols.
rewrites(Step, Effect, Object, wording, (Word, Old), (Word, New)) :-
    step(n, Step), does(Step, Effect, Object, replace(Old, New)),
    stored_in(now(Step), wording, Store), has(Store, Object, wording, (Word, Old)).
rewrites(Step, Effect, Object, ability,
        ability(Via, Rank, Ability, Old), ability(Via, Rank, Ability, New)) :-
    step(n, Step), does(Step, Effect, Object, replace(Old, New)),
    stored_in(now(Step), ability, Store),
    has(Store, Object, ability, ability(Via, Rank, Ability, Old)).
rewrites(Step, Effect, Object, Aspect, Old, New) :-
    step(n, Step), does(Step, Effect, Object, replace(Old, New)),
    Aspect = (land_type; creature_type), stored_in(now(Step), Aspect, Store),
    has(Store, Object, Aspect, Old).

removes(Step, Effect, Object, Aspect, Old) :-
    step(n, Step), rewrites(Step, Effect, Object, Aspect, Old, _New).
adds(Step, Effect, Object, Aspect, New) :-
    step(n, Step), rewrites(Step, Effect, Object, Aspect, _Old, New).
adds(Step, Effect, Object, wording, (Word, New)) :-
    step(n, Step), does(Step, Effect, Object, replace(Word, New)),
    stored_in(now(Step), wording, Store), 0 = { has(Store, Object, wording, (Word, _Now)) }.
