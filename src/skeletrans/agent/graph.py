"""The agent: it fills a skeleton file by file, with the compiler's feedback."""

from collections.abc import Collection
from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langsmith import tracing_context

from skeletrans.agent.order import dependency_order
from skeletrans.core.draft import Draft
from skeletrans.core.progress import progress
from skeletrans.core.translator import Translator
from skeletrans.languages.targeting.compiler import Compiler
from skeletrans.skeleton.filling import MAX_ATTEMPTS, FileFilling


class Position(TypedDict, total=False):
    """The graph's state stays this small: the code itself is in the draft."""

    file: int
    clean: bool


def fill(draft: Draft, translator: Translator, compiler: Compiler, due: Collection[str] | None = None) -> None:
    """Fills the files `due`, or all."""
    queue: list[FileFilling] = []

    def plan(state: Position) -> Position:
        wanted = set(draft.code if due is None else due)
        ordered = (path for group in dependency_order(draft.needs) for path in group if path in wanted)
        paths = [path for path in ordered if any(not unit.in_tests for unit in draft.open_units(path))]
        queue.extend(FileFilling(draft, path, translator, compiler) for path in paths)
        progress.info("Translating %d files", len(queue))
        return {"file": 0}

    def translate(state: Position) -> Position:
        queue[state["file"]].translate()
        return {"clean": False}

    def compile_file(state: Position) -> Position:
        return {"clean": queue[state["file"]].compile()}

    def accept(state: Position) -> Position:
        queue[state["file"]].accept()
        return {"file": state["file"] + 1}

    def next_file(state: Position) -> str:
        return "translate" if state["file"] < len(queue) else END

    def after_compiling(state: Position) -> Literal["accept", "translate"]:
        return "accept" if state["clean"] else "translate"

    graph = StateGraph(Position)
    graph.add_node("plan", plan)
    graph.add_node("translate", translate)
    graph.add_node("compile", compile_file)
    graph.add_node("accept", accept)
    graph.add_edge(START, "plan")
    graph.add_conditional_edges("plan", next_file)
    graph.add_edge("translate", "compile")
    graph.add_conditional_edges("compile", after_compiling)
    graph.add_conditional_edges("accept", next_file)
    # Each failed compile uses up an attempt of some unit, which bounds the steps.
    steps = 3 * (len(draft.code) + MAX_ATTEMPTS * len(draft.units)) + 10
    # An inherited LANGSMITH_TRACING must not send a run to a third party.
    with tracing_context(enabled=False):
        graph.compile().invoke({}, {"recursion_limit": steps})
