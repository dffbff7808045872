% What Python reads back about any given board. A file for one question shows its own atoms.

#show unanswerable/2.
#show final/4.  #show action/4.  #show may_replace_dying/3.  #show active/1.  #show parts_ways/2.
#show took/4.  #show took_on/3.  #show stayed_off/2.  #show altered/6.  #show cites/3.
#show ended/6.
#show queued/3.  #show depends/5.  #show in_loop/3.
#show telling_type/1.  #show consulted/1.  #show assumed/3.  #show counted_zone/1.
#show read_life/1.  #show taken_as/2.
