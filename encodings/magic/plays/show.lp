% What the driver reads back from a step.

#show adds/1.  #show removes/1.  #show then/3.  #show skips_to/1.  #show game_over/0.
#show tells/1.  #show illegal/3.  #show better/2.  #show unanswerable/2.  #show cannot_activate/5.
