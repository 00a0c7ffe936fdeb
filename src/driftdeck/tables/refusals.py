"""Why a table does not do what was asked. Any other `BadInput` is a mistake in the request itself."""

from driftdeck.engine.errors import BadInput


class NoSuchTable(BadInput):
    def __init__(self, message: str = "There is no such table. It may have been deleted.") -> None:
        super().__init__(message)


class NotFound(BadInput):
    """No such pack, group, member or device."""


class UnknownToken(BadInput):
    """The request has no token that this table knows."""


class Forbidden(BadInput):
    """The token is known, and does not allow this."""


class TooLate(BadInput):
    def __init__(self, message: str = "The game has moved on since that was offered.") -> None:
        super().__init__(message)


class TooBig(BadInput):
    """Past a limit on size."""


class TooMany(BadInput):
    """Past a limit on number or rate."""

    def __init__(self, message: str, retry_seconds: int = 5) -> None:
        super().__init__(message)
        self.retry_seconds = retry_seconds


class StorageFailed(Exception):
    """The database refused, or could not be reached."""


class CoachFailed(Exception):
    """A hint or a review overran, or its worker failed."""


class Unfinished(Exception):
    """A chore found no free worker, overran, or lost its worker."""

    def __init__(self) -> None:
        super().__init__("The server could not finish that in time, and may be busy. Nothing was changed: try again.")


class Outdated(Exception):
    """Another process changed the table first, and nothing was changed."""
