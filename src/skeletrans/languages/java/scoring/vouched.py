"""Finds the files that need no second compilation when the translation is checked in one piece."""

from collections import Counter
from collections.abc import Iterable, Mapping

from skeletrans.languages.harness.composer import Composer
from skeletrans.languages.java.targeting.syntax import LEXICON
from skeletrans.languages.targeting.language import keeps
from skeletrans.languages.targeting.outline import Outline
from skeletrans.languages.targeting.syntax import text_of


def vouched_for(composer: Composer, built: Iterable[str], tests: Mapping[str, str]) -> set[str]:
    """Those that the program with the functions `built` holds unchanged, among the same declarations."""
    pairing = composer.pairing
    base, donor = pairing.base, pairing.donor
    types = Counter(member.key for file in donor.values() for member in file.members if member.is_type)
    if max(types.values(), default=0) > 1 or not all(
        path in donor and _declares_alike(base[path], donor[path]) for path in base
    ):
        return set()
    compiled = {addition.member for key in built for addition in composer.slots[key].needs}
    # An addition that was not compiled may hide a name, or make a call ambiguous. One that was, only in a test.
    visible = [each.member for each in pairing.additions if not each.member.is_private]
    unseen = {member.name for member in visible if member not in compiled}
    same = [
        path
        for path, file in donor.items()
        if (file is base[path] if path in base else file.well_formed and compiled.issuperset(file.scopes[0].members))
    ]
    main = {path for path in same if not unseen or unseen.isdisjoint(LEXICON.words(donor[path].source))}
    names = {member.name for member in visible}
    return main | {path for path, text in tests.items() if not names or names.isdisjoint(LEXICON.words(text.encode()))}


def _declares_alike(base: Outline, donor: Outline) -> bool:
    """An import that only the donor has could give a signature's words another meaning."""
    if base is donor:
        return True
    named = LEXICON.words(base.source)
    added = set(map(text_of, donor.usings)) - set(map(text_of, base.usings))
    return keeps(base, donor) and all(each.rstrip("; ").rpartition(".")[2] not in named for each in added)
