"""The projects of the solution, and the one that each file goes to."""

import os

import networkx as nx

from skeletrans.languages.java.project import JavaProject
from skeletrans.languages.java.source_file import SourceFile
from skeletrans.rules.java_csharp.spelling import pascal


class Layout:
    """One project for each module with main code, and one for all tests. Several modules share a support project."""

    def __init__(self, project: JavaProject, name: str) -> None:
        self._root = project.root
        self.tests = f"tests/{name}.Tests"
        modules = [module for module in project.modules if module.main.sources]
        self.support = f"lib/{name}.Support" if len(modules) > 1 else f"src/{name}"
        self.modules: dict[str, JavaProject] = {}
        for module in modules if len(modules) > 1 else []:
            folder = f"src/{pascal(module.name)}"
            self.modules[folder + (str(len(self.modules)) if folder in self.modules else "")] = module
        self._folder_of = {str(path): folder for folder, module in self.modules.items() for path in module.main.sources}
        self.modules = self.modules or {self.support: project}

    def folder(self, source: SourceFile) -> str:
        if source.in_tests:
            return self.tests
        return self._folder_of.get(os.path.normpath(self._root / source.path), self.support)

    def references(self) -> dict[str, list[str]]:
        """For each main project, those that it refers to directly."""
        graph: nx.DiGraph[str] = nx.DiGraph()
        graph.add_nodes_from([self.support, *self.modules])
        earlier: dict[str, str] = {}
        for folder, module in self.modules.items():
            needed = [self.support, *(earlier[name] for name in module.requires if name in earlier)]
            graph.add_edges_from((folder, other) for other in needed if other != folder)
            earlier[module.name] = folder
        direct = nx.transitive_reduction(graph)
        return {folder: sorted(direct[folder]) for folder in graph}
