"""Sorts errors by symptom, and compiler codes into RepoTransBench's five causes.

The paper sorted its errors by reading them. Here a code stands for its commonest cause.
"""

import re

from skeletrans.experiment.records import Error, Symptom

INCOMPLETE = "Incomplete generation"
_FAILED_ASSERTION = re.compile(r"Assert|ComparisonFailure|MultipleFailures|mockito\.exceptions\.verification")

# C#'s codes, and the beginnings of javac's, which drop `compiler.err.`. The longest match decides.
_CAUSES = {
    "Configuration": """
        CS0006 CS0012 CS0234 CS1069 CS1705 CS8370 CS8400 CS8773 CS8936 CS9058 CS0227
        doesnt.exist cant.access package.not.visible module.not.found feature.not.supported preview.feature""",
    "Limited understanding": """
        CS0029 CS0030 CS0101 CS0102 CS0103 CS0104 CS0111 CS0117 CS0121 CS0128 CS0136 CS0266 CS0305 CS0308 CS0411 CS0426
        CS1061 CS1501 CS1503 CS1729 CS1739 CS1929 CS1955 CS7036
        cant.resolve cant.apply prob.found.req already.defined duplicate.class ref.ambiguous incomparable.types
        name.clash wrong.number.type.args incompatible.ret.type array.req.but.found foreach.not.applicable""",
    INCOMPLETE: """
        CS0161 CS0246 CS0501 CS0534 CS0535 CS1001 CS1002 CS1003 CS1010 CS1022 CS1026 CS1035 CS1513 CS1514 CS1519 CS1525
        CS1733 CS8124
        expected premature.eof unclosed illegal.start missing.ret.stmt missing.meth.body not.stmt else.without.if
        does.not.override.abstract""",
    "Language feature": """
        CS0019 CS0021 CS0023 CS0026 CS0031 CS0037 CS0050 CS0051 CS0106 CS0115 CS0118 CS0119 CS0120 CS0122 CS0144 CS0155
        CS0163 CS0165 CS0173 CS0176 CS0191 CS0198 CS0200 CS0201 CS0220 CS0236 CS0403 CS0428 CS0506 CS0507 CS0508 CS0664
        CS0738 CS1579 CS1612 CS1656 CS4032 CS4033 CS8070
        non-static.cant.be.ref abstract.cant.be.instantiated report.access not.def.public unreported.exception
        except.never.thrown cant.assign.val cant.ref.non.effectively.final var.might operator.cant.be.applied cant.deref
        generic.array.creation type.found.req unexpected.type unreachable.stmt int.number.too.large mod.not.allowed
        override method.does.not.override call.must.be.first illegal.ref.to.restricted.type""",
    "Encoding": "CS1009 CS1012 CS1056 CS2015 illegal.char illegal.esc.char illegal.unicode.esc unmappable.char",
}
_CAUSE_OF = {code: cause for cause, codes in _CAUSES.items() for code in codes.split()}


def compiler_error(code: str, count: int) -> Error:
    words = re.sub(r"^compiler\.err\.|(?<=expected)\d$", "", code).split(".")
    beginnings = (".".join(words[:length]) for length in range(len(words), 0, -1))
    return Error(code, "compilation", count, next(filter(None, map(_CAUSE_OF.get, beginnings)), "Other"))


def failed_tests(cause: str, count: int) -> Error:
    """`cause` is an exception's type, `timeout` or `crash`."""
    symptom: Symptom = "functional" if _FAILED_ASSERTION.search(cause) else "runtime"
    return Error(cause or "failure", "non-terminating" if cause == "timeout" else symptom, count, "Runtime")


def missing_functions(count: int) -> Error:
    return Error("untranslated", "no answer", count, INCOMPLETE)
