"""Bad values, and putting one of them into something that is otherwise good."""

import copy

TEXTS = [
    *("", " ", "a\0b", "x" * 5000, "x" * 81, "💥", "²", "٣", "-1", "0", "1.5", "NaN", "1e999", "new", "1/99", "{{7}}"),
    *("32768", str(2**31), str(2**63), "9" * 5000, "999", "0001-01-01", "9999-12-31", "//[", "a=b&move=c", "1 x \n-"),
]
VALUES = [
    *(None, True, [], {}, [[]], [None], {"x": {}}, {"9" * 30: 1}, "a\ud800b", 1.5, float("nan"), float("inf")),
    *(-1, 0, 1, 2, 999, 9999, 32768, 2**31, 2**63 - 1, 2**63, -(2**63) + 1, 10**30),
    *TEXTS,
]
GONE, TWICE = "(left out)", "(twice)"


def places(data, path=()):
    """The path of every value in `data`."""
    inside = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, value in inside:
        yield (*path, key)
        yield from places(value, (*path, key))


def spoiled(data, path, value):
    """A copy of `data` with another value at `path`."""
    data, (key, *rest) = copy.copy(data), path
    if rest:
        data[key] = spoiled(data[key], rest, value)
    elif value is GONE:
        del data[key]
    elif value is TWICE:
        data[key] = data[key] * 2 if isinstance(data[key], list | str) else [data[key]] * 2
    else:
        data[key] = value
    return data


def at(data, path):
    return at(data[path[0]], path[1:]) if path else data


def spoilings(data, chance, count, sort=lambda path: tuple(key for key in path if isinstance(key, str))):
    """Copies of `data`, each with the one change that was made. Every sort of place has its turn."""
    by_sort = {}
    for path in places(data):
        by_sort.setdefault(sort(path), []).append(path)
    turns = chance.sample(list(by_sort.values()), len(by_sort))
    for turn in range(count if turns else 0):
        path = chance.choice(turns[turn % len(turns)])
        # A value of the right type gets past more checks.
        alike = [each for each in VALUES if type(each) is type(at(data, path))]
        value = chance.choice(alike if alike and chance.random() < 0.6 else [*VALUES, *[GONE, TWICE] * 6])
        yield spoiled(data, path, value), (path, value)
