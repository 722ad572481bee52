import os
from pathlib import Path

import pytest

from tests import paper


@pytest.fixture
def printed(league, request, pango):
    """The checked pages of a PDF that Ann asks for."""

    def pages(path):
        response = league.ann.get(path)
        if folder := os.environ.get("WASTELAND_SCREENSHOTS"):
            (Path(folder) / f"{request.node.name}.pdf").write_bytes(response.content)
        found = paper.pages(response)
        for page in found:
            page.check()
        return found

    return pages
