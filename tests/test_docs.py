"""The generated data page is current, and links between pages lead somewhere."""

import re
import runpy

import pytest

from cuelex.bundled import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), ROOT / "config/README.md"]


def test_the_data_page_is_current():
    generate = runpy.run_path(str(ROOT / "docs/generate.py"))
    page = (ROOT / "docs/data.md").read_text(encoding="utf-8")
    assert page == generate["text"](generate["data_page"]())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_to_a_file_and_a_heading(page):
    for file, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
