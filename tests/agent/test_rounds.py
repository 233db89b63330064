"""The real client, compiler and tests, against a scripted endpoint."""

import json
from collections import Counter

import pytest
from agent_projects import DECODE, DIFFERENCE, ENCODE, PARCEL, POSTAGE
from scripted_model import KEY, Response

from skeletrans.agent.trajectory import TRAJECTORY
from skeletrans.core.errors import SkeletransError
from skeletrans.core.workspace import Workspace


def events(out, kind):
    lines = map(json.loads, (out / TRAJECTORY).read_text().splitlines())
    return [event for event in lines if event["event"] == kind]


def test_every_fault_of_an_endpoint_is_survived(copy_of, serve, finish, reference):
    seen = Counter()

    def script(request):
        name = request.keys[0].split(".")[1]
        seen[name] += 1
        correct = reference(request)
        faults = {
            "Encoder": [Response("Slow down", 429), Response("Oops", 503), Response(correct, seconds=30)],
            "Decoder": [
                Response(""),
                Response(f"Sure! The key is {KEY}.\n{correct}\nAnything el", finish="length", counted=False),
            ],
            "Parcel": [
                Response("This model's maximum context length is 600 tokens", 400, code="context_length_exceeded"),
                Response(correct[: correct.rfind("return") + 9], finish="length"),
            ],
        }[name]
        return faults[seen[name] - 1] if seen[name] <= len(faults) else correct

    endpoint, out = serve(script), copy_of("external")
    result = finish(out, request_timeout=1.5)

    assert (result.summary.passed, result.summary.tests, result.exit_status) == (4, 4, 0)
    assert Counter(function.status for function in result.functions)["model"] == 6
    assert (seen["Encoder"], seen["Decoder"]) == (4, 2)
    parcel = [request for request in endpoint.requests if "Parcel" in request.keys[0]]
    assert len(parcel[1].text) < len(parcel[0].text)
    assert len(parcel[-1].keys) < len(parcel[0].keys)
    assert result.usage.estimated and result.usage.cost is None
    assert all(KEY.encode() not in file.read_bytes() for file in out.rglob("*") if file.is_file())
    assert "<summary>" in (out / PARCEL).read_text()


def test_errors_come_back_in_their_function_and_trivial_ones_cost_nothing(copy_of, serve, finish, reference):
    def script(request):
        if "CS0103" in request.text:
            return reference(request)
        unimported = ' { return int.Parse(new StringBuilder("120").ToString()) + _grams / 10\n    }'
        return reference.reply(request.keys, {POSTAGE: unimported, DIFFERENCE: "\n    {\n        return gap;\n    }"})

    endpoint, out = serve(script), copy_of("external")
    assert finish(out).summary.passed == 4
    assert "using System.Text;" in (out / PARCEL).read_text()
    (correction,) = endpoint.requests[3:]
    assert correction.keys == [DIFFERENCE]
    assert ">>         return gap;" in correction.text


@pytest.mark.parametrize(("feedback", "passed"), [(True, 4), (False, 3)])
def test_a_failing_assertion_repairs_two_functions_together(copy_of, serve, finish, reference, feedback, passed):
    wrong = {ENCODE: " => value + 8;", DECODE: " => code - 8;"}

    def script(request):
        if "roundTrips" in request.section("What was wrong"):
            return reference.reply([ENCODE, DECODE])
        if "#58" in request.section("Failing tests"):
            return reference.reply([ENCODE])  # Alone, this loses the round trip.
        return reference.reply(request.keys, wrong)

    serve(script)
    out = copy_of("external")
    assert finish(out, rounds=2, feedback=feedback).summary.passed == passed
    assert [score["passed"] for score in events(out, "score")] == [3, 3, passed]


def test_the_model_gets_only_what_the_rules_declined_and_tests_come_first(copy_of, serve, finish, reference):
    def script(request):
        if DIFFERENCE in request.keys and "Encode(int value)" not in request.section("Declarations"):
            return "LOOKUP: Encoder.Encode"
        return reference(request)

    endpoint = serve(script)
    result = finish(copy_of("declined"), input_price=2, output_price=8)
    assert result.exit_status == 0
    assert endpoint.requests[0].keys == ["Post.PostTest.Compares()"]
    assert {key for request in endpoint.requests[1:] for key in request.keys} == {DIFFERENCE}
    assert [test.id for test in result.tests if test.written_by == "model"] == ["post.PostTest#compares"]
    assert Counter(function.status for function in result.functions)["model"] == 1
    assert result.usage.cost == pytest.approx((result.usage.input_tokens * 2 + result.usage.output_tokens * 8) / 1e6)


def test_a_limit_stops_the_run_and_raising_it_buys_only_the_rest(copy_of, serve, finish, reference):
    endpoint, out = serve(reference), copy_of("external")
    stopped = finish(out, max_tokens=1700, reply_tokens=600, concurrency=8)
    assert 0 < stopped.summary.model_calls < 3
    assert stopped.usage.input_tokens + stopped.usage.output_tokens <= 1700
    assert "limit of 1,700 tokens" in stopped.notes[-1]
    assert finish(out, reply_tokens=600).exit_status == 0
    assert len(endpoint.requests) == 3


def test_a_large_file_is_split_and_requests_overlap(copy_of, serve, finish, reference):
    endpoint = serve(lambda request: Response(reference(request), seconds=0.5))
    assert finish(copy_of("external"), reply_tokens=100, concurrency=3).exit_status == 0
    requests = endpoint.requests
    assert sorted(len(request.keys) for request in requests) == [1] * 6
    assert max(sum(other.started <= each.started < other.ended for other in requests) for each in requests) == 3


def test_a_function_that_never_compiles_stays_a_stub_with_the_reason(copy_of, serve, finish, reference):
    endpoint = serve(lambda request: reference.reply(request.keys, {POSTAGE: "\n    {\n        if (price {\n    }"}))
    result = finish(copy_of("external"), rounds=1, attempts=2)
    (left,) = [function for function in result.functions if function.status == "untranslated"]
    assert "postage" in left.id and "Last attempt: CS" in left.reason
    assert (result.summary.passed, result.whole_errors, len(endpoint.requests)) == (3, [], 4)


@pytest.mark.parametrize(
    ("response", "message"),
    [
        (Response("Oops", 500), "answered 500"),
        (Response("No such model", 404), "does not know scripted"),
        (Response("Pay up", 429, code="insufficient_quota"), "no credit"),
    ],
)
def test_an_endpoint_that_never_answers_stops_the_run(copy_of, serve, finish, response, message):
    serve(lambda request: response)
    out = copy_of("external")
    with pytest.raises(SkeletransError, match=message):
        finish(out, retries=0)
    assert sum(unit.status == "untranslated" for unit in Workspace(out).load().units) == 6
