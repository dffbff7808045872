% The words that an effect may give or take away, to tell which two cards are worth a board. Only a
% saving, loaded with savings/rivals.lp. A Key is as in reads.lp.
%
% Out: may_give(Text, Layer, Aspect, Key)  may_take(Text, Layer, Aspect, Key)

#program base.

does_in(Text, Layer, Change) :-
    occupies(Text, Layer), in_layer(Text, Index, Layer), change(Text, Index, Change).

key_of(Values, Word) :- constant(Values), item(Values, Word).
key_of(Values, any) :- values(Values, _Op), not constant(Values).

may_give(Text, Layer, Aspect, Key) :-
    does_in(Text, Layer, (add(Aspect, Values); set(Aspect, Values))), key_of(Values, Key).
may_take(Text, Layer, Aspect, Key) :-
    does_in(Text, Layer, remove(Aspect, Values)), key_of(Values, Key).
may_take(Text, Layer, Aspect, any) :- does_in(Text, Layer, clear(Aspect)).
may_take(Text, Layer, Aspect, any) :-
    replaces(Text, Index, Aspect, _Values), in_layer(Text, Index, Layer), occupies(Text, Layer).
may_take(Text, "4", Aspect, any) :- may_take(Text, "4", type, _Key), subtype_aspect(Aspect).

may_give(Text, "6", ability, Kind) :-
    does_in(Text, "6", gain(Ability, _Values)), kind(Ability, Kind), Kind != any.
may_give(Text, "6", ability, any) :- does_in(Text, "6", borrow(_Lenders, _Kind, _Values)).
may_take(Text, "6", ability, Kind) :-
    does_in(Text, "6", (lose(Kind, _Values); forbid(Kind, _Values2))).
may_take(Text, "4", ability, any) :- remover(Text, "4").

% A size that is set replaces another; a bonus replaces nothing.
may_give(Text, Layer, Aspect, any) :-
    occupies(Text, Layer), writes(Text, Layer, Aspect), Layer = ("3"; "7b"; "7c"; "7d").
may_take(Text, "7b", Aspect, any) :- may_give(Text, "7b", Aspect, any).
