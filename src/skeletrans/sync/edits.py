"""Carries a person's edits into a new version of what we wrote."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from typing import Literal

from skeletrans.core.verdicts import Conflict
from skeletrans.languages.targeting.language import Language
from skeletrans.merge.project import Merged, Policy, Texts, merge
from skeletrans.sync.verifying import Verifier

Side = Literal["mine", "theirs"]


@dataclass(frozen=True)
class EditKeeper:
    language: Language
    unsettled: Sequence[Conflict]
    resolve: Side | None
    sourced: Set[str]  # The files that hold units. The other code is ours: support code and stand-ins.

    def merged(
        self, before: Texts, edited: Texts, after: Texts, policy: Policy, verifier: Verifier | None = None
    ) -> Merged:
        """Whatever of a clean merge breaks the build is left as the person had it."""
        policy = replace(policy, unsettled=self.unsettled)
        while True:
            merged = merge(before, edited, after, self.language, policy)
            # A helper that only a person's code still uses simply becomes theirs.
            merged.conflicts = [each for each in merged.conflicts if each.file in self.sourced or not _is_helper(each)]
            held: set[str] = set()
            if verifier and edited != before and (merged.blended or merged.removed):
                errors = verifier.new_errors(edited, merged.files)
                held = verifier.still_needed(merged, errors) or merged.blended & {error.function for error in errors}
            if self.resolve == "theirs" and (keys := {each.key for each in merged.conflicts} - policy.yielding):
                policy = replace(policy, yielding=policy.yielding | keys, held=policy.held - keys)
            elif held := held - policy.held - policy.yielding:
                policy = replace(policy, held=policy.held | held)
            else:
                return replace(merged, conflicts=[]) if self.resolve == "mine" else merged


def _is_helper(conflict: Conflict) -> bool:
    return not conflict.theirs and conflict.yours == conflict.base
