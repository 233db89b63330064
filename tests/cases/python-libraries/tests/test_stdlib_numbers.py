import decimal
import math
import random
import secrets
import statistics
from decimal import Decimal
from fractions import Fraction

import pytest


def test_math():
    assert [math.floor(-2.5), math.ceil(-2.5), math.trunc(-2.5)] == [-3, -2, -2]
    assert math.floor(1e20) == 100000000000000000000
    assert [math.log(8, 2), math.log2(2**40), math.log10(1000), math.sqrt(2)] == [3.0, 40.0, 3.0, 1.4142135623730951]
    assert round(math.log(10**400), 6) == 921.034037
    assert math.factorial(25) == 15511210043330985984000000
    assert [math.gcd(-12, 18), math.lcm(4, 6), math.isqrt(99)] == [6, 12, 9]
    assert [math.comb(70, 35), math.comb(2, 3), math.perm(5, 2)] == [112186277816662845432, 0, 20]
    assert math.fsum([0.1] * 10) == 1.0
    assert math.modf(-1.25) == (-0.25, -1.0)
    assert math.frexp(12.0) == (0.75, 4)
    assert math.prod([2**40, 2**40]) == 1208925819614629174706176
    assert math.isclose(0.1 + 0.2, 0.3)


def test_math_refuses():
    with pytest.raises(ValueError):
        math.sqrt(-1)
    with pytest.raises(ValueError):
        math.log(0)
    with pytest.raises(OverflowError):
        math.exp(1000)
    with pytest.raises(ValueError):
        math.pow(-8, 0.5)
    with pytest.raises(OverflowError):
        math.floor(math.inf)
    with pytest.raises(ValueError):
        math.asin(2)


def test_a_seed_draws_the_same_values():
    random.seed(42)
    assert random.random() == 0.6394267984578837
    assert [random.randint(1, 6), random.randrange(10), random.randrange(20, 0, -3)] == [1, 4, 17]
    assert random.getrandbits(70) == 869570991858821387998
    assert random.choice("abcdef") == "a"
    assert random.sample([1, 2, 3, 4, 5], 3) == [5, 1, 3]
    assert random.sample(range(1000), 3) == [432, 32, 30]
    assert random.choices(["a", "b", "c"], [1, 0, 3], k=4) == ["a", "a", "c", "c"]
    assert random.randbytes(5) == b"\xb1\x0fM\xb7\xa6"
    assert round(random.gauss(0, 1), 9) == -0.314028416
    items = [1, 2, 3, 4, 5]
    random.shuffle(items)
    assert items == [2, 5, 1, 3, 4]


def test_seeds_of_each_kind():
    assert [random.Random(seed).randrange(10**9) for seed in (0, -5, 2**70)] == [906691059, 668835601, 249954497]
    assert random.Random("é").random() == 0.9689252893653495
    assert random.Random(1.5).random() == 0.551763726942059
    with pytest.raises(ValueError):
        random.randrange(0)
    assert len(secrets.token_hex(5)) == 10


def test_decimal():
    assert str(Decimal("1.10") + Decimal("2.205")) == "3.305"
    assert str(Decimal(1) / 3) == "0.3333333333333333333333333333"
    assert str(Decimal("6.00") / 2) == "3.00"
    assert str(Decimal("2.665").quantize(Decimal("0.01"))) == "2.66"
    assert str(Decimal("2.665").quantize(Decimal("0.01"), rounding=decimal.ROUND_HALF_UP)) == "2.67"
    assert [str(Decimal(-7) // 2), str(Decimal(-7) % 2), str(2 * Decimal("1e3"))] == ["-3", "-1", "2E+3"]
    assert Decimal("1.0") == 1
    assert Decimal("0.1") < 0.1
    assert repr([Decimal("100").normalize()]) == "[Decimal('1E+2')]"
    assert f"{Decimal('1234.565'):,.2f}" == "1,234.56"
    with pytest.raises(decimal.InvalidOperation):
        Decimal("one")
    with pytest.raises(ZeroDivisionError):
        Decimal(1) / 0


def test_fractions():
    assert str(Fraction(6, -8) + 1) == "1/4"
    assert repr(Fraction("1.25") * Fraction("2/5")) == "Fraction(1, 2)"
    assert str(Fraction(math.pi).limit_denominator(1000)) == "355/113"
    assert [str(Fraction(-7, 2) % 2), str(Fraction(2, 3) ** -2)] == ["1/2", "9/4"]
    assert float(Fraction(1, 3)) == 0.3333333333333333
    assert round(Fraction(5, 2)) == 2
    assert Fraction(1, 2) == 0.5
    with pytest.raises(ZeroDivisionError):
        Fraction(1, 0)


def test_statistics():
    assert (
        str([statistics.mean([1, 2, 3]), statistics.mean([1, 2]), statistics.mean([0.1, 0.2, 0.3])]) == "[2, 1.5, 0.2]"
    )
    assert str([statistics.median([3, 1, 2]), statistics.median([4, 1, 2, 3])]) == "[2, 2.5]"
    assert statistics.stdev([1.5, 2.5, 2.5, 2.75, 3.25, 4.75]) == 1.0810874155219827
    assert statistics.pvariance([1, 2, 3, 4]) == 1.25
    assert statistics.mode(["b", "a", "a", "b"]) == "b"
    with pytest.raises(statistics.StatisticsError):
        statistics.variance([1])
