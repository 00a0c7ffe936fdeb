"""Small pieces of grammar."""


def indefinite(noun: str) -> str:
    """`an egg`, `a Toadling`."""
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def opening(text: str) -> str:
    """With a capital first letter and, unlike `str.capitalize`, the rest as it was."""
    return text[:1].upper() + text[1:]
