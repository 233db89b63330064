"""Each ablation changes what the model is told, or what is kept. The endpoint follows a script."""

import re

from agent_projects import DECODE, DIFFERENCE, ENCODE, POSTAGE

from skeletrans import api
from skeletrans.agent.held_out import held_out_tests
from skeletrans.core.verdicts import TestVerdict

WRONG = "\n    {\n        return 1;\n    }"
CHARGES = "post.PostTest#charges"


def failing(result):
    return [test.id for test in result.tests if test.status != "passed"]


def test_a_held_out_test_neither_asks_for_a_repair_nor_vetoes_one(copy_of, serve, finish, reference):
    tests = [TestVerdict(f"post.PostTest#{name}", "passed") for name in ("roundTrips", "labels", "charges", "compares")]
    seed = next(n for n in range(99) if held_out_tests(tests, api.Settings(held_out=0.25, seed=n)) == {CHARGES})

    def script(request):
        if request.is_repair:  # It mends what it was shown, and breaks what only the hidden test checks.
            return reference.reply([DIFFERENCE, POSTAGE], {POSTAGE: WRONG})
        return reference.reply(request.keys, {DIFFERENCE: WRONG})

    endpoint = serve(script)
    result = finish(copy_of("external"), held_out=0.25, seed=seed, top_p=0.9, top_k=20)
    assert failing(result) == [CHARGES]
    (repair,) = [request for request in endpoint.requests if request.is_repair]
    assert "compares" in repair.text
    assert not any("charges" in request.text.lower() for request in endpoint.requests)
    assert {name: repair.body[name] for name in ("seed", "top_p", "top_k")} == {"seed": seed, "top_p": 0.9, "top_k": 20}


def test_the_cases_of_a_test_are_held_out_together():
    tests = [TestVerdict(f"T#m{method}[{case}]", "passed") for method in range(10) for case in range(3)]
    one, other = (held_out_tests(tests, api.Settings(held_out=0.3, seed=seed)) for seed in (1, 2))
    assert len(one) == 9 and len({name[:4] for name in one}) == 3 and one != other


def test_without_test_feedback_only_compiler_errors_come_back(copy_of, serve, finish, reference):
    def script(request):
        broken = {} if "CS0103" in request.text else {DIFFERENCE: WRONG.replace("1", "gap")}
        return reference.reply(request.keys, {POSTAGE: WRONG, **broken})

    endpoint = serve(script)
    assert failing(finish(copy_of("external"), test_feedback=False)) == [CHARGES]
    assert len(endpoint.requests) == 4 and not any(request.is_repair for request in endpoint.requests)


def test_all_at_once_is_one_request_that_is_never_split(copy_of, serve, finish, reference):
    endpoint, out = serve(reference), copy_of("external")
    assert len(failing(finish(out, all_at_once=True, prompt_tokens=500, rounds=1))) == 4
    assert not endpoint.requests
    assert not failing(finish(out, all_at_once=True))
    (request,) = endpoint.requests
    assert {ENCODE, DECODE, POSTAGE} <= set(request.keys)


def test_without_the_skeleton_the_model_must_guess_the_declarations(copy_of, serve, finish):
    def script(request):
        if "Failing tests" in request.text:
            return "```csharp\nclass Parcel { public int Postage() => 120 + weight / 10; }\n```"
        members = {
            "Encoder": "public static int Encode(int n) => n + 7;",
            "Decoder": "public static int Undo(int n) => n - 7;",
            "Parcel": """private readonly int weight;
                public Parcel(int weight) { this.weight = weight; }
                public int Postage() => 100 + weight / 10;
                public int Difference(Parcel other) => Math.Abs(weight - other.weight);
                public string Label() => "#" + Encoder.Encode(weight);""",
        }
        name = re.search(r"(\w+)\.java$", request.text)[1]
        return f"```csharp\nnamespace Mine;\npublic class {name} {{ {members[name]} }}\n```"

    endpoint = serve(script)
    result = finish(copy_of("external"), show_skeleton=False, rounds=1, attempts=2)
    assert failing(result) == ["post.PostTest#roundTrips"]
    assert any("Missing members" in request.text for request in endpoint.requests)
    told = "".join(message["content"] for request in endpoint.requests for message in request.body["messages"])
    assert not re.search(r"Decode\(|_grams|Difference\(|LOOKUP", told)
