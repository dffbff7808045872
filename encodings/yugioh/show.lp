% All that Python reads.
#show.
#show becomes/1. #show ends/1.

% The verdict on a play, and what is out of scope.
#show verdict/3. #show out_of_scope/2.

% For the account of a duel.
#show assumed_pass/1. #show declines/1. #show adds_link/5. #show outcome/4. #show begins/1.

% What may be played next.
#show waits/2. #show can_activate/2. #show offer/4. #show offer_pays/4.
#show offer_pass/1. #show sampled/1.

% The play that the search chose.
#show chosen/3. #show chosen_pay/1.
