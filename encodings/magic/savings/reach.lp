% How far a board must be solved to answer a question about it: through the last layer that can
% change what the question reads (CR 613.1). A program of its own, with layer_of.lp and reads.lp.
%
% In:  asks_about/3 or watches_over/4, as in timeline/; a ruling, as in search/claims.lp; or
%      judges_hosts. With the wording that these may read
%      proving  leaves_choice_open   for a search: some entry lacks a choice that its wording reads
% Out: needs_layer(Layer)  may_be_refused_late

#program base.

last_changed(Aspect, Layer) :- aspect_layer(Aspect, Layer).
last_changed((mana_cost; mana_value), "3").
last_changed(ability, "6").
last_changed((base_power; base_toughness), "7b").
last_changed(bonus, "7c"; switched, "7d").

needs_layer("1a").
needs_layer(Layer) :- needs_aspect(Aspect), last_changed(Aspect, Layer).
within(Node, Node) :- needs_node(Node).
needs_aspect(Aspect) :- needs_node(Root), within(Root, Node), reads(Node, Aspect, _Key).

% An effect that is about to begin.
needs_node(Node) :- asks_about(_Entry, _Index, Text), root(Text, Node).
needs_node(Node) :- asks_about(_Entry, _Index, Text), originals(Text, _Change, Node).
needs_layer(Layer) :-
    asks_about(_Entry, _Index, Text), change(Text, _Number, Change), taken_after(Change, Layer).
needs_aspect(ability) :-
    asks_about(_Entry, _Index, Text), change(Text, _Number, borrow(_Lenders, _Kind, _Values)).

% An effect that may end.
needs_node(Node) :- watches_over(_Entry, _Index, Text, _Object), lasts_while(Text, Node).
needs_aspect(controller) :-
    watches_over(_Entry, _Index, Text, _Object), duration(Text, its_controllers_next_turn).

% A ruling. Power and toughness are reported only after the last layer.
shown_in("controller", controller; "name", name; "mana_value", mana_value; "colors", color).
shown_in(("supertypes"; "types"; "subtypes"), type).
shown_in(("keywords"; "mana"; "abilities"; "abilities_from"; "enters"), ability).
shown_in(("power"; "toughness"; "base_power"; "base_toughness"), switched).
needs_aspect(Aspect) :- must_show(_Object, Field, _Word), shown_in(Field, Aspect).
needs_aspect(Aspect) :- must_lack(_Object, Field, _Word), shown_in(Field, Aspect).
needs_aspect(Aspect) :- exactly(_Object, Field), shown_in(Field, Aspect).
needs_aspect(ability) :- must_count(_Object, _Keyword, _Instances).
needs_aspect(ability) :- never_claim(_Entry).
judges_hosts :- claims_actions(unattach).
needs_layer("7d") :- claims_actions(graveyard).
needs_layer("7d") :- claims_loops.
needs_layer(Layer) :- order_claim(Layer, _Place, _Entry).
needs_layer(Layer) :- claimed(_Claim, layer, Layer).
needs_layer("7d") :-
    dependency_claim(Claim, _Sign, _Entry, _Other), 0 = { claimed(Claim, layer, _Layer) }.
% An entry's effects are numbered across all layers.
needs_layer("7d") :- claimed(_Claim, (part; other_part), _Part).

needs_node(Node) :- claims_mana, adds_mana(_Ability, Node).
claims_mana :- must_show(_Object, "mana", _Word).
claims_mana :- must_lack(_Object, "mana", _Word).
claims_mana :- exactly(_Object, "mana").

% A proof must also see each board that `solve` would refuse. Most refusals come before any layer,
% but these may come at any step: see impossible.lp and unfollowed.lp.
may_be_refused_late :- leaves_choice_open.
may_be_refused_late :- unread(_Ability).
may_be_refused_late :- on_entry(_Text).
may_be_refused_late :- stated(_Object, "rioting", _Number).
may_be_refused_late :- excepts_from_rule(_Ability, _Rule).
may_be_refused_late :- change(_Text, _Index, add(name, _Values)).
needs_layer("7d") :- proving, may_be_refused_late.

% Whether an Aura or Equipment may stay where it is (CR 704.5m-n).
needs_aspect(ability) :- judges_hosts.
needs_node(Node) :- judges_hosts, concerns(_Ability, Node).
needs_node(Node) :- judges_hosts, spares(_Ability, Node).
needs_node(Node) :- judges_hosts, forbids_attachment(_Ability, Node).

#show needs_layer/1.  #show may_be_refused_late/0.
