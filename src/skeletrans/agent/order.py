"""The order in which files are filled."""

from collections.abc import Mapping, Set

import networkx as nx


def dependency_order(needs: Mapping[str, Set[str]]) -> list[list[str]]:
    """Groups of files that need each other, each after the groups that it needs."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(needs)
    graph.add_edges_from((needed, path) for path, others in needs.items() for needed in others)
    groups = nx.condensation(graph)
    members = {group: sorted(groups.nodes[group]["members"]) for group in groups}
    return [
        members[group] for group in nx.lexicographical_topological_sort(groups, key=lambda group: members[group][0])
    ]
