"""How the bot plays Shut the Box. This is the file to change."""


def choose_tiles(open_tiles, choices):
    """Return one of the choices.

    With open_tiles [1, 2, 3, 4, 9] and a roll of 5, the choices are [1, 4] and [2, 3].
    """
    # Shut as many tiles as possible. Is that a good idea?
    return max(choices, key=len)


def choose_dice(open_tiles, choices):
    """Return how many dice to roll: one of the choices, such as [1, 2]."""
    return max(choices)
