"""Reading and compiling Python modules. The scripts in in_pyodide/ use this too."""

import ast
import importlib.util
import marshal
from collections.abc import Iterator

UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: the source is never looked at.


def module_name(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def bytecode(source: bytes, filename: str, optimize: int) -> bytes:
    """The content of a .pyc file."""
    code = compile(source, filename, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source) + marshal.dumps(code)


def imports_of(source: bytes, path: str) -> dict[str, list[str]]:
    """The names that a module "always" imports, and those that it "sometimes" does: in a function, branch or try."""
    package = path.rpartition("/")[0].replace("/", ".")
    tree = ast.parse(source, path)
    found: dict[str, list[str]] = {"always": [], "sometimes": []}
    for statement in _import_statements(tree):
        names = found["always" if statement in tree.body else "sometimes"]
        if isinstance(statement, ast.Import):
            names += (alias.name for alias in statement.names)
        else:
            base = importlib.util.resolve_name("." * statement.level + (statement.module or ""), package)
            names += (base, *(f"{base}.{alias.name}" for alias in statement.names))  # Each may be a submodule.
    return found


def _import_statements(node: ast.AST) -> Iterator[ast.Import | ast.ImportFrom]:
    for child in ast.iter_child_nodes(node):
        match child:
            case ast.Import() | ast.ImportFrom():
                yield child
            case ast.expr() | ast.If(test=ast.Compare(left=ast.Name("__name__"), ops=[ast.Eq()]), orelse=[]):
                pass  # Expressions hold no imports, and nothing here runs as a script.
            case _:
                yield from _import_statements(child)
