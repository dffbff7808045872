% Starts the oldest of the things that wait to be done outside a chain.

starts(User) :- pending(User), User <= Other : pending(Other).
becomes(running(User, (Rule, 1)); due(go_on)) :- starts(User), reaction(User, Rule, _, _).
ends(pending(User)) :- starts(User).
next(react) :- pending(User), not starts(User).
