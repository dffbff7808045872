% The layer in which each change of an effect applies (CR 613.1, 613.2, 613.4).
%
% In:  change(Text, Index, Change)      the effect worded Text makes this change
%      is_exception(Text, Index)        the change is an exception to a copy effect
%      defining(Text)                   worded as a characteristic-defining ability
% Out: in_layer(Text, Index, Layer)     wherever it may apply: "1a", "1b", "2" to "6", "7a" to "7d"
%      has_part(Text, Standing, Layer)  where it does, as a `defining` effect or an `ordinary` one
%      changes_aspect(Text, Index, Aspect)  subtype_aspect(Aspect)  taken_after(Change, Layer)

#program base.

subtype_aspect(artifact_type; battle_type; creature_type; enchantment_type).
subtype_aspect(land_type; planeswalker_type; spell_type).

% CR 613.1b-e. A name is text (612.8).
aspect_layer(controller, "2").
aspect_layer(name, "3").
aspect_layer((type; supertype), "4").
aspect_layer(Aspect, "4") :- subtype_aspect(Aspect).
aspect_layer(color, "5").

changes_aspect(Text, Index, Aspect) :-
    change(Text, Index, (set(Aspect, _Values); add(Aspect, _Value); remove(Aspect, _Value2);
        clear(Aspect))).

own_layer(Text, Index, Layer) :- changes_aspect(Text, Index, Aspect), aspect_layer(Aspect, Layer).
own_layer(Text, Index, "1a") :- change(Text, Index, (copy; enter_as; merge(_Side))).
own_layer(Text, Index, "1b") :- change(Text, Index, turn_face_down).
own_layer(Text, Index, "3") :-
    change(Text, Index, (replace_word(_Old, _Replacement); full_text(_Donors); gain_text(_Ability);
        text_box)).
own_layer(Text, Index, "6") :-
    change(Text, Index, (gain(_Ability, _Values); lose(_Kind, _Values2); forbid(_Kind2, _Values3);
        borrow(_Lenders, _Kind3, _Values4))).
own_layer(Text, Index, "6") :- change(Text, Index, count_keyword(_Kind)).
own_layer(Text, Index, ("7a"; "7b")) :- change(Text, Index, define_size(_Aspect, _Amount)).
own_layer(Text, Index, "7b") :- change(Text, Index, set_size(_Aspect, _Amount)).
own_layer(Text, Index, "7c") :- change(Text, Index, (modify_size(_Side, _Amount); count_in(_Kind))).
own_layer(Text, Index, "7d") :- change(Text, Index, switch_size).

% CR 707.9: an exception is part of the copying.
in_layer(Text, Index, Layer) :- own_layer(Text, Index, Layer), not is_exception(Text, Index).
in_layer(Text, Index, "1a") :- is_exception(Text, Index).

% CR 613.4a-b: "power is equal to" is in 7a only when it is characteristic-defining.
has_part(Text, ordinary, Layer) :- in_layer(Text, _Index, Layer), Layer != "7a".
has_part(Text, defining, Layer) :- defining(Text), in_layer(Text, _Index, Layer), Layer != "7b".

% CR 613.2c: copiable values are those after layer 1; a text box is taken after layer 3.
taken_after(copy, "1b"; text_box, "3").
