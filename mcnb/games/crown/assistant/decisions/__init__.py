"""The Crown's decisions, a module for each part of a round.

Each is a function from facts to an `Answer`. It takes for granted that the Crown holds the office,
changes nothing, and reads only the facts that it needs. `deals` are the favours taken, `roll` is the lowest
die once a check has been rolled, and `attempt` counts the checks before this one.
"""
