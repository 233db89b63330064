import bisect
import heapq
import itertools
import operator
from collections import ChainMap, Counter, OrderedDict, defaultdict, deque
from functools import cmp_to_key, reduce


def test_defaultdict():
    groups, counts = defaultdict(list), defaultdict(int)
    for word in ["ant", "bee", "ape"]:
        groups[word[0]].append(word)
        counts[len(word)] += 1
    assert groups.get("z") is None
    assert groups == {"a": ["ant", "ape"], "b": ["bee"]}
    assert (counts[4], dict(counts)) == (0, {3: 3, 4: 0})


def test_counter():
    letters = Counter("banana")
    letters.update("bb")
    letters["z"] += 1
    assert letters.most_common(2) == [("b", 3), ("a", 3)]
    assert (letters["q"], "q" in letters, letters.total()) == (0, False, 9)
    assert repr(letters - Counter(a=5, b=1)) == "Counter({'b': 2, 'n': 2, 'z': 1})"


def test_ordered_dict():
    recent = OrderedDict([("a", 1), ("b", 2), ("c", 3)])
    recent.move_to_end("a")
    assert recent.popitem(last=False) == ("b", 2)
    assert recent == {"a": 1, "c": 3}
    assert recent != OrderedDict(a=1, c=3)


def test_chain_map():
    defaults = {"a": 1, "b": 2}
    settings = ChainMap({"b": 3}, defaults).new_child()
    settings["c"] = 4
    defaults["a"] = 5
    assert list(settings.items()) == [("a", 5), ("b", 3), ("c", 4)]
    assert "c" not in settings.parents


def test_deque():
    window = deque([1, 2, 3], maxlen=3)
    window.append(4)
    window.rotate(1)
    window.appendleft(window.popleft() * 2)
    assert (list(window), window[-1], window == [8, 2, 3]) == ([8, 2, 3], 3, False)


def test_heaps():
    heap = []
    for job in [(2, "b"), (1, "z"), (1, "a")]:
        heapq.heappush(heap, job)
    rank, name = heapq.heappop(heap)
    assert (rank + 1, name.upper()) == (2, "A")
    assert heapq.nlargest(2, ["bb", "a", "ccc"], key=len) == ["ccc", "bb"]
    assert list(heapq.merge([1, 4], [2, 3])) == [1, 2, 3, 4]


def test_bisection():
    marks = [10, 20, 20]
    bisect.insort(marks, 15)
    assert (marks, bisect.bisect_left(marks, 20), bisect.bisect(marks, 20)) == ([10, 15, 20, 20], 2, 4)


def test_lazy_tools():
    assert list(itertools.islice(itertools.cycle("ab"), 1, 4)) == ["b", "a", "b"]
    assert list(itertools.takewhile(lambda n: n < 7, itertools.count(1, 2))) == [1, 3, 5]
    assert list(itertools.chain([1], itertools.chain.from_iterable([[2], [3]]))) == [1, 2, 3]
    assert list(itertools.accumulate([1, 2, 3], operator.mul)) == [1, 2, 6]
    assert list(itertools.zip_longest("ab", [1])) == [("a", 1), ("b", None)]
    assert [(key, len(list(run))) for key, run in itertools.groupby("aabccc")] == [("a", 2), ("b", 1), ("c", 3)]
    first, second = itertools.tee(iter([1, 2]))
    assert list(first) + list(second) == [1, 2, 1, 2]


def test_combinatorics():
    assert [a + b for a, b in itertools.combinations("abc", 2)] == ["ab", "ac", "bc"]
    assert ["".join(each) for each in itertools.permutations("abc")][:3] == ["abc", "acb", "bac"]
    assert [letter * count for letter, count in itertools.product("ab", [1, 2])] == ["a", "aa", "b", "bb"]
    assert len(list(itertools.product([0, 1], repeat=4))) == 16


def test_reduce():
    assert reduce(operator.add, [1, 2, 3]) == 6
    assert reduce(lambda text, number: text + str(number), [1, 2], ">") == ">12"
    assert reduce(operator.mul, range(1, 26), 1) == 15511210043330985984000000


def test_a_comparison_as_a_key():
    def longer_first(left, right):
        return len(right) - len(left)

    assert sorted(["a", "ccc", "bb"], key=cmp_to_key(longer_first)) == ["ccc", "bb", "a"]
