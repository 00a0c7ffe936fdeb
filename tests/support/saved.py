"""Ways into saved states and records."""


def whole(state):
    """The game's own part of a saved state, secrets included."""
    return state.to_dict()["position"]


def places(data, most, path=()):
    """The path of every value, but for only the first `most` of each list."""
    items = data.items() if isinstance(data, dict) else enumerate(data[:most]) if isinstance(data, list) else ()
    return [found for key, value in items for found in [(*path, key), *places(value, most, (*path, key))]]


def holder_of(data, path):
    """The dict or list that holds the value at `path`."""
    for key in path[:-1]:
        data = data[key]
    return data
