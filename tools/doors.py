"""The import-linter contract that a package is entered through its `__init__.py`."""

from __future__ import annotations

from typing import cast

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class DoorsContract(Contract):
    """A module may be imported only from within its own package, unless it is one of the `open_modules`."""

    packages = fields.SetField(subfield=fields.StringField())
    open_modules = fields.SetField(subfield=fields.StringField())

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        modules = {module for root in cast(set[str], self.packages) for module in graph.find_descendants(root)}
        inner = {module for module in modules if not graph.find_children(module)} - cast(set[str], self.open_modules)
        trespasses = sorted(
            (importer, module)
            for module in inner
            for importer in graph.find_modules_that_directly_import(module)
            if not f"{importer}.".startswith(f"{_package_of(module)}.")
        )
        return ContractCheck(kept=not trespasses, metadata={"trespasses": trespasses})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for importer, module in check.metadata["trespasses"]:
            output.print_error(f"{importer} imports {module}. Import from {_package_of(module)}, and export it there.")


def _package_of(module: str) -> str:
    return module.rpartition(".")[0]
