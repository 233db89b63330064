"""Control flow, scopes and variables that change their type."""

import contextlib
import functools
import sys

COUNTER = 0
TABLE = {}
for _index, _letter in enumerate("abc"):
    TABLE[_letter] = _index

HANDLERS = {"double": lambda value: value * 2, "negate": lambda value: -value}


def bump():
    global COUNTER
    COUNTER += 1
    return COUNTER


def first_even(values):
    for value in values:
        if value % 2 == 0:
            break
    else:
        return None
    return value


def normalise(value):
    if isinstance(value, bytes):
        value = value.decode()
    elif isinstance(value, (list, tuple)):
        value = "".join(value)
    elif not isinstance(value, str):
        value = str(value)
    return value.strip()


def digits(number):
    number = str(number)
    number = [int(each) for each in number]
    return number


def previous_items(items):
    found = []
    for index, item in enumerate(items):
        if index:
            found.append(last)  # noqa: F821
        last = item  # noqa: F841
    return found


def breadth_first(graph, start):
    order = [start]
    for node in order:
        order.extend(each for each in graph.get(node, ()) if each not in order)
    return order


def depth(tree):
    def walk(node, level):
        if not node:
            return level
        return max(walk(child, level + 1) for child in node)

    return walk(tree, 0)


def parity(number):
    def is_even(n):
        return n == 0 or is_odd(n - 1)

    def is_odd(n):
        return n != 0 and is_even(n - 1)

    return "even" if is_even(number) else "odd"


@functools.cache
def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


def apply_all(functions, value):
    for function in functions:
        value = function(value)
    return value


def fill(into, count):
    while (count := count - 1) >= 0:
        into.append(count)


def classify(value):
    match value:
        case 0 | 1:
            return "bit"
        case [first, *rest] if rest:
            return f"{first} and {len(rest)} more"
        case str(text):
            return text.upper()
        case _:
            return "other"


@contextlib.contextmanager
def logged(log):
    log.append("in")
    try:
        yield len(log)
    except KeyError:
        log.append("caught")
    finally:
        log.append("out")


class Guard:
    def __init__(self):
        self.seen = None

    def __enter__(self):
        return self

    def __exit__(self, kind, error, trace):
        self.seen = kind.__name__ if kind else "nothing"
        return kind is not None and issubclass(kind, ValueError)


def mean(values: list[float]) -> float:
    return sum(values) / len(values)


def total(values):
    result = 0
    for value in values:
        result += value
    return result


def checked(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        result = function(*args, **kwargs)
        if result < 0:
            raise ValueError("negative result")
        return result

    return wrapper


@checked
def difference(first, second=1):
    return first - second


def square(value):
    return value * value


def traced(function, log):
    def wrapper(*args, **kwargs):
        log.append(len(args))
        return function(*args, **kwargs)

    return wrapper


def common(groups):
    return set.intersection(*map(set, groups))


def to_text(value):
    if sys.version_info[0] < 3:
        return unicode(value)  # noqa: F821
    return str(value)
