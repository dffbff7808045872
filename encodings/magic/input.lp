% Every predicate in which Python states a board, with its meaning. `solve --dump-asp` prints them.
%
% An Entry is named by its id, and a Player is player(Name). Faces, abilities, texts (the wording of
% an effect) and nodes (its expressions) are numbered.


% == A run: one way to take the board ==

#defined run/1.                % run(Run)
#defined as_listed/1.          % as_listed(Run): its timestamps are those of the list
#defined reading/2.            % reading(Run, Name): the reading of CR 613.8 that it follows
#defined also_considered/2.    % also_considered(Run, Name):
                               %     a reading that only says what it would pick
#defined only_results/0.       % the steps are not asked for, only the final characteristics


% == The game ==

#defined seat/2.               % seat(Player, Seat): the turn order, from 0
#defined first_active/1.       % first_active(Player): whose turn it is before any `ends_turn`
#defined starting_life/1.      % starting_life(Life)
#defined life/2.               % life(Player, Life)
#defined listed/2.             % listed(Entry, Place): a lower Place is earlier
#defined counter_size/3.       % counter_size(Kind, Power, Toughness): what one such counter adds
#defined counter_variant/2.    % counter_variant(Kind, Keyword):
                               %     Kind is "hexproof from red" or the like


% == An entry ==
% The first argument is the entry. search/slots.lp forwards each of these, and nothing else.

#defined object/1.             % object(Entry): it is a card or a token
#defined layout/2.             % layout(Entry, Layout): how its faces make up a card
#defined card_face/3.          % card_face(Entry, Number, Face): the front is 0
#defined listed_face/2.        % listed_face(Entry, Number): the face that is up, before any event
#defined listed_zone/2.        % listed_zone(Entry, Zone): where it is, before any event
#defined listed_status/2.      % listed_status(Entry, Status): "tapped", "token", "face_down", ...
#defined owner/2.              % owner(Entry, Player)
#defined controller/2.         % controller(Entry, Player): before any effect
#defined damage/2.             % damage(Entry, Amount): marked on it
#defined stated/3.             % stated(Entry, Name, Number):
                               %     one of its `facts`; also of a Player or `game`
#defined choice/3.             % choice(Entry, Key, Value): one of its `choices`
#defined exiled_with/2.        % exiled_with(Entry, Object)
#defined paired_with/2.        % paired_with(Entry, Object)
#defined attaches/3.           % attaches(Entry, Object, Host):
                               %     Host is an object, a Player or `nothing`
#defined puts/4.               % puts(Entry, Holder, Kind, Count): counters; a Player puts their own

% Something that resolved, or a copy, with what it fixed. Index numbers its effects. "It" is the
% object that a value is for, or `none` if it is for all.
#defined source/2.             % source(Entry, Object): whose ability it was
#defined source_granted_by/2.  % source_granted_by(Entry, Object): what had granted that ability
#defined makes/3.              % makes(Entry, Index, Text): a continuous effect
#defined target/4.             % target(Entry, Index, Number, Target): an object or a Player
#defined fixed/2.              % fixed(Entry, Index): the effect's objects and values are fixed
#defined fixed_object/3.       % fixed_object(Entry, Index, Object): CR 611.2c
#defined fixed_value/5.        % fixed_value(Entry, Index, It, Node, Value): CR 611.2d
#defined fixed_word/3.         % fixed_word(Entry, Word, Now): a text change had replaced Word
#defined copied/4.             % copied(Entry, Index, It, Face):
                               %     the copiable values taken (CR 707.2b)
#defined copied_reverse/3.     % copied_reverse(Entry, Number, Face):
                               %     of a token, the original's face that was not up (CR 707.8a)
#defined chose_to_copy/2.      % chose_to_copy(Entry, Face):
                               %     those of its static copy effect (707.2c)
#defined ended_for/3.          % ended_for(Entry, Index, Object):
                               %     its "for as long as" is over (611.2b)
#defined end_is_stated/2.      % end_is_stated(Entry, Index): the scenario gave its ended_for/3

% An event.
#defined leaves/3.             % leaves(Entry, Object, Zone): Object goes to Zone
#defined turns/3.              % turns(Entry, Object, up | down): face up or face down
#defined transforms/2.         % transforms(Entry, Object)
#defined cancels_counters/2.   % cancels_counters(Entry, Object): CR 704.5q
#defined ends_turn/1.          % ends_turn(Entry)


% == A face ==

#defined face_value/3.         % face_value(Face, Aspect, Value): a printed characteristic
#defined face_ability/3.       % face_ability(Face, Rank, Ability)
#defined symbol/3.             % symbol(Face, Place, Color): a mana symbol of its cost
#defined variable_symbol/2.    % variable_symbol(Face, Place): that symbol is X
#defined is_creature_type/1.   % is_creature_type(Word)
#defined creature_types/1.     % creature_types(Total): how many there are (CR 205.3m)


% == An ability ==

#defined ability_kind/2.       % ability_kind(Ability, Kind):
                               %     activated, triggered, mana, keyword(Name), ...
#defined parameter/2.          % parameter(Ability, Parameter):
                               %     the red of "protection from red", or `none`
#defined ability_effect/3.     % ability_effect(Ability, Index, Text):
                               %     in force while an object has it
#defined adds_mana/2.          % adds_mana(Ability, Node): the mana that it can add
#defined chapter/2.            % chapter(Ability, Number): of a Saga
#defined concerns/2.           % concerns(Ability, Node): what it may enchant, or is protection from
#defined spares/2.             % spares(Ability, Node):
                               %     what that protection does not remove (CR 702.16n)
#defined exempts_legends/2.    % exempts_legends(Ability, Node):
                               %     the legend rule does not apply to these
#defined replaces_dying/2.     % replaces_dying(Ability, Node): it may replace the dying of these
#defined forbids_attachment/2. % forbids_attachment(Ability, Node): these may not stay attached
#defined makes_enter/3.        % makes_enter(Ability, Node, as_copy): these enter as copies
#defined changes_arrival/3.    % changes_arrival(Ability, Entrant, Counters):
                               %     it makes an effect on what enters: see arrivals.lp
#defined excepts_from_rule/2.  % excepts_from_rule(Ability, Rule):
                               %     it makes an exception to that rule
#defined lingers/1.            % lingers(Ability):
                               %     its effects last the turn out if its object leaves
#defined raises_devotion/1.    % raises_devotion(Ability): CR 700.5a
#defined changes_entry/2.      % changes_entry(Ability, Way): how its own object enters (CR 614.12)
#defined unread/1.             % unread(Ability):
                               %     it may change characteristics, and was not understood


% == The text of an effect ==

#defined subject/2.            % subject(Text, Node): the objects that it applies to
#defined condition/2.          % condition(Text, Node): its "as long as" or its "if"
#defined change/3.             % change(Text, Index, Change): one thing that it does
#defined operand/3.            % operand(Text, Index, Node): an expression of that change
#defined originals/3.          % originals(Text, Change, Node):
                               %     what it copies, or takes a text box from
#defined is_exception/2.       % is_exception(Text, Index):
                               %     that change is part of a copying (CR 707.9)
#defined only_if_type/3.       % only_if_type(Text, Index, Type): only for a copy of this type
#defined only_if_fact/3.       % only_if_fact(Text, Index, Name): only if this is stated of the copy
#defined only_without/3.       % only_without(Text, Index, Kind):
                               %     only for a copy with no such ability
#defined face_down_as/2.       % face_down_as(Text, Face): what it lists for a face-down permanent
#defined works_in/2.           % works_in(Text, Zone): where its source must be (CR 113.6)
#defined defining/1.           % defining(Text): worded as characteristic-defining (CR 604.3)
#defined on_entry/1.           % on_entry(Text): really made once, as its object entered
#defined duration/2.           % duration(Text, Duration)
#defined lasts_while/2.        % lasts_while(Text, Node): its "for as long as"


% == An expression ==

#defined values/2.             % values(Node, Op): a set of words, players or objects
#defined item/2.               % item(Node, Item): a word that it lists
#defined amount/2.             % amount(Node, Op): a number, or a condition, which is 1 or 0
#defined is_devotion/1.        % is_devotion(Node): that amount is a devotion (CR 700.5)
#defined clause/2.             % clause(Node, Clause): one alternative of a description of objects
#defined anchor/2.             % anchor(Clause, Start): a zone, or an object such as `self`
#defined lead/3.               % lead(Clause, Aspect, Node): the test that is made first
#defined literal/3.            % literal(Clause, yes | no, Test): each further test
#defined stated_status/1.      % stated_status(Name):
                               %     some test asks for this one of an object's `facts`
#defined child/2.              % child(Node, Child): a part of it
#defined binds/2.              % binds(Node, Inner): a part that is read for each object or player
#defined about_it/1.           % about_it(Node): it speaks of that object or player
#defined stage/2.              % stage(Node, Stage): it is worked out after the lower stages
