% Listed entries whose card is left open: each slot holds one kit, a face with one static effect.
% The slots' own order is the timestamp order, so every run of a search shares it.
%
% In:  fits(Slot, Kit)  kit_face(Kit, Face)  kit_choice(Kit, Key, Value)
% Out: holds(Slot, Kit)  slot(Slot)

#defined fits/2. #defined holds/2. #defined kit_choice/3. #defined kit_face/2.

#program base.

searching.

slot(Slot) :- fits(Slot, _Kit).
1 { holds(Slot, Kit) : fits(Slot, Kit) } 1 :- slot(Slot).

object(Slot) :- slot(Slot).
layout(Slot, normal) :- slot(Slot).
shows(Slot, Face) :- holds(Slot, Kit), kit_face(Kit, Face).
choice(Slot, Key, Value) :- holds(Slot, Kit), kit_choice(Kit, Key, Value).

#show holds/2.
