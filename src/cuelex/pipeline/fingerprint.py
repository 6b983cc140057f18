"""A content hash of the library code that a module runs, derived from its imports."""

import ast
import hashlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]


@cache
def fingerprint(module: str, package: Path = PACKAGE) -> str:
    seen: set[Path] = set()
    waiting = [path for path in [_file(module, package)] if path]
    if not waiting:
        raise ModuleNotFoundError(module)
    while waiting:
        path = waiting.pop()
        if path not in seen:
            seen.add(path)
            waiting += _uses(path, package)
    digest = hashlib.sha256()
    for path in sorted(seen):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def _file(module: str, package: Path) -> Path | None:
    top, *parts = module.split(".")
    stem = package.joinpath(*parts)
    candidates = (stem / "__init__.py", stem.with_suffix(".py")) if top == package.name else ()
    return next((path for path in candidates if path.is_file()), None)


@cache
def _uses(path: Path, package: Path) -> list[Path]:
    """The modules that a file imports, and the templates and tables beside it that it names."""
    if path.suffix != ".py":
        return []
    text = path.read_text(encoding="utf-8")
    beside = [p for p in path.parent.iterdir() if p.suffix not in ("", ".py") and p.name in text]
    modules = [_definition(module, name, package) for module, name in _imports(path, package)]
    return beside + [module for module in modules if module]


def _definition(module: str, name: str | None, package: Path) -> Path | None:
    """The file behind `from module import name`, looking through a package's re-exports."""
    path = _file(module, package)
    if path and name and path.name == "__init__.py":
        for origin, exported in _imports(path, package):
            if exported == name and origin != module:
                return _definition(origin, name, package)
        return _file(f"{module}.{name}", package) or path
    return path


@cache
def _imports(path: Path, package: Path) -> list[tuple[str, str | None]]:
    here = path.relative_to(package.parent).parts
    found: list[tuple[str, str | None]] = []
    for node in _statements(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            found += [(alias.name, None) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            parts = [*here[: -node.level], node.module] if node.level else [node.module]
            found += [(".".join(filter(None, parts)), alias.name) for alias in node.names]
    return found


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):  # imports are never inside expressions
            yield child
            yield from _statements(child)
