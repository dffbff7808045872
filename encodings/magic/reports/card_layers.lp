% The layers of every effect that an ability can make. Loaded with layer_of.lp, and no board.
%
% In:  printed_ability(Ability)       one that is asked about
%      can_make(Ability, Text)        by itself, or when it resolves
% Out: touches(Ability, Layer)

#program base.

standing(Ability, printed) :- printed_ability(Ability).
standing(Ability, granted) :- change(_Text, _Index, (gain(Ability, _Values); gain_text(Ability))).

% CR 604.3a(2): a granted ability is not characteristic-defining.
reaches(Ability, printed, Layer) :-
    standing(Ability, printed), can_make(Ability, Text), has_part(Text, defining, Layer).
reaches(Ability, printed, Layer) :-
    standing(Ability, printed), can_make(Ability, Text), not defining(Text),
    has_part(Text, ordinary, Layer).
reaches(Ability, granted, Layer) :-
    standing(Ability, granted), can_make(Ability, Text), has_part(Text, ordinary, Layer).
reaches(Ability, Standing, Layer) :-
    standing(Ability, Standing), can_make(Ability, Text),
    change(Text, _Index, (gain(Granted, _Values); gain_text(Granted))),
    reaches(Granted, granted, Layer).

touches(Ability, Layer) :- reaches(Ability, printed, Layer).

#show touches/2.
