% A position: the state of the game at one moment, as plain facts. timeline/ derives them from the
% entries of a board. The layers read these and the wording of input.lp, and nothing of the past.

% == The game ==

#defined active/1.             % active(Player): whose turn it is

% == An object ==

#defined zone/2.               % zone(Object, Zone)
#defined stamped/2.            % stamped(Object, Entry): the entry that gave it its timestamp
#defined default_controller/2. % default_controller(Object, Player): CR 110.2; else it is the owner
#defined status/2.             % status(Object, Status): "tapped", "face_down", "attacking", ...
#defined said/2.               % said(Object, Status): the board has said whether it has that status
#defined face_up/2.            % face_up(Object, Number): of a card with several faces
#defined token_shows/2.        % token_shows(Token, Number): of a double-faced token copy
#defined unlocked/2.           % unlocked(Object, Number): that door (CR 709.5c)
#defined marked_damage/2.      % marked_damage(Object, Amount)
#defined attached/2.           % attached(Object, Host): to an object or a Player
#defined host_left/1.          % host_left(Object): it was attached to an object that has left
#defined paired/2.             % paired(Object, Other): by soulbond; stated for one of the two
#defined exiled/2.             % exiled(Card, Object): with that object (CR 607.2a)
#defined chose_former/2.       % chose_former(Chooser, Object): what it chose is a new object now
#defined token/1.              % token(Object)
#defined ceased/1.             % ceased(Token): it has ceased to exist (CR 111.7)

% Its counters. A Holder is an object or a Player, and Entry gave them their timestamp (CR 613.7c).
#defined counters_put/4.       % counters_put(Entry, Holder, Kind, Count)
#defined counters_removed/3.   % counters_removed(Holder, Kind, Count): so many of those are gone
#defined counters_by_type/3.   % counters_by_type(Entry, Object, Kind): no entry listed those

% How it came.
#defined has_left/1.           % has_left(Object): it is a new object (CR 400.7), so the facts and
                               %     choices of its entry may not be true of it
#defined not_cast/1.           % not_cast(Object): a token, or put onto the battlefield
#defined copies_spell/1.       % copies_spell(Object): it is or was a copy of a spell (CR 707.10)
#defined began_face_down/1.    % began_face_down(Object): it entered so
#defined entered_beside/2.     % entered_beside(Object, Source): which may have replaced that

% What is left of a permanent that has gone.
#defined last_known/2.         % last_known(Object, Event): it is known as it was just before Event
#defined lingers_on/2.         % lingers_on(Object, Entry): its effects last, with that timestamp

% == The effect of a resolved spell or ability, a copy or a merger ==

#defined lasts/2.              % lasts(Entry, Index): that effect of the entry has not ended
#defined in_last_turn/2.       % in_last_turn(Entry, Index): "your next turn" has come
#defined has_held/3.           % has_held(Entry, Index, Object): its "for as long as" was seen true
#defined released/3.           % released(Entry, Index, Object): it no longer holds that object
#defined lost_track/2.         % lost_track(Entry, Object): its source or target is a new object
#defined hides/1.              % hides(Entry): the cards under this merged one are face down

% A position also holds these of input.lp: listed/2, as the order of its timestamps, counter_size/3
% and ended_for/3.
