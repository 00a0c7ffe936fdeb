"""A token is random, and only its hash, called a holder, is stored or compared."""

import hashlib
import secrets

NOBODY = ""


def new_token() -> str:
    return secrets.token_urlsafe(32)


def holder_of(token: str | None) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest() if token else NOBODY
