"""A folder for each game, with its `GameSpec`. The kit finds them by their entry points, like anyone's."""
