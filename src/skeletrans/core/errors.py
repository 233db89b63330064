"""The one exception that users are meant to see."""


class SkeletransError(Exception):
    """The job cannot be done. The message names the cause, and the command exits with status 2."""
