import pytest

from cuelex.pipeline.fingerprint import fingerprint

FILES = {
    "__init__.py": "",
    "step.py": "from lib.core import fit\ndef late():\n    from lib import plots\n",
    "plots.py": "from .core.axes import label\nTEMPLATE = 'page.html'\n",
    "page.html": "",
    "unused.py": "",
    "core/__init__.py": "from lib.core.fitting import fit\nfrom lib.core.other import other\n",
    "core/fitting.py": "import numpy\nimport lib.core.bases\n",
    "core/bases.py": "from lib.core import fitting\n",
    "core/axes.py": "",
    "core/other.py": "",
}


def hashed(folder, changed=None):
    for name, text in FILES.items():
        path = folder / "lib" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text + "# changed\n" * (name == changed))
    return fingerprint("lib.step", folder / "lib")


@pytest.mark.parametrize("name", [name for name in FILES if "__init__" not in name])
def test_only_the_code_that_a_step_uses_changes_its_hash(tmp_path, name):
    unchanged = hashed(tmp_path / "before") == hashed(tmp_path / "moved", changed=name)
    assert unchanged == (name in ["unused.py", "core/other.py"])
