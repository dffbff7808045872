% Which static effects of a pool are worth searching against which. Only a saving, like
% influence.lp, from which it follows. There is no board.
%
% In:  surveyed(Text)
% Out: occupies(Text, Layer)
%      may_upset(Other, Text, Layer)   Other writes something that Text reads
%      telling(Layer, Word)            an effect that can wait there looks for this word or keyword
%      exposed(Text, Layer)            it begins there, so it still needs its ability (CR 613.6)
%      remover(Text, Layer)            it may take abilities away there

#program base.

occupies(Text, Layer) :- surveyed(Text), defining(Text), has_part(Text, defining, Layer).
occupies(Text, Layer) :- surveyed(Text), not defining(Text), has_part(Text, ordinary, Layer).
exposed(Text, Layer) :- occupies(Text, Layer), Layer <= Other : occupies(Text, Other).
remover(Text, Layer) :- occupies(Text, Layer), takes_abilities(Text, Layer).

looks_at(Text, Layer, Aspect, Key) :- exposed(Text, Layer), reads_to_begin(Text, Aspect, Key).
looks_at(Text, Layer, Aspect, Key) :- occupies(Text, Layer), reads_in(Text, Layer, Aspect, Key).

telling(Layer, Word) :- reacts(Text, Layer), reads_to_begin(Text, _Aspect, (Word; keyword(Word))).
telling(Layer, Word) :- reacts(Text, Layer), reads_in(Text, _Layer, _Aspect, (Word; keyword(Word))).
telling("6", Word) :- remover(Text, "6"), change(Text, _Index, forbid(keyword(Word), _Values)).
reacts(Text, Layer) :- may_upset(_Other, Text, Layer).

may_upset(Other, Text, Layer) :-
    looks_at(Text, Layer, Aspect, _Key), writes(Other, Layer, Aspect), occupies(Other, Layer),
    Layer < "6".

% In layer 6, an effect that only grants matters to those that look for that kind of ability.
may_upset(Other, Text, "6") :-
    looks_at(Text, "6", ability, Kind), kind(Ability, Kind),
    change(Other, _Index, gain(Ability, _Values)), occupies(Other, "6").
may_upset(Other, Text, "6") :- looks_at(Text, "6", ability, _Key), remover(Other, "6").
may_upset(Other, Text, "6") :-
    looks_at(Text, "6", ability, _Key), change(Other, _Index, borrow(_Lenders, _Kind, _Values)),
    occupies(Other, "6").

% In layer 7, sizes on the battlefield are one matter and those of cards elsewhere another.
side_of(Clause, permanents) :- anchor(Clause, (zone("battlefield"); attached)).
side_of(Clause, cards) :- anchor(Clause, zone(Zone)), Zone != "battlefield".
side_of(Clause, cards) :- anchor(Clause, exiled).
side_of(Clause, (permanents; cards)) :- anchor(Clause, (it; grantor; chosen; paired)).

resizes(Text, Side) :- subject(Text, Selector), clause(Selector, Clause), side_of(Clause, Side).
is_own(Text) :- subject(Text, Selector), clause(Selector, Clause), anchor(Clause, self).
resizes(Text, permanents) :- is_own(Text).
resizes(Text, cards) :- is_own(Text), defining(Text).
resizes(Text, cards) :- is_own(Text), works_in(Text, Zone), Zone != "battlefield".

sized_by(Text, Clause) :-
    root(Text, Root), within(Root, Node), sizes(Node), ranges_over(Node, Set), clause(Set, Clause).
measures(Text, Side) :- sized_by(Text, Clause), side_of(Clause, Side).
measures(Text, (permanents; cards)) :- sized_by(Text, Clause), anchor(Clause, self).

may_upset(Other, Text, Layer) :-
    looks_at(Text, Layer, Aspect, _Key), Layer > "6", measures(Text, Side), resizes(Other, Side),
    writes(Other, Layer, Aspect), occupies(Other, Layer).
