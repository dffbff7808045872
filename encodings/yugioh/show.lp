% All that Python reads.
#show.
#show becomes/1. #show ends/1.

% The verdict on a play, what is out of scope, and what was taken on trust.
#show is_illegal/0. #show verdict/3. #show out_of_scope/2. #show assumed/2.

% For the account of a duel.
#show assumed_pass/1. #show declines/1. #show adds_link/5. #show aims/3. #show outcome/4.
#show begins/1.

% What may be played next.
#show judged/3. #show to_choose/6. #show may_choose/4. #show needs_a_pass/2. #show offer_pass/1.
#show group/2.

% A choice that a search must make as a link resolves.
#show question/4. #show may_pick/1. #show asked_at/2.
