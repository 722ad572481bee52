"""Letters that no font of the server has."""

import subprocess
from types import SimpleNamespace

import pytest

from rosters.printing import fonts, pdf


@pytest.fixture
def only_latin(monkeypatch):
    monkeypatch.setattr(fonts, "_installed", lambda: [range(0x250)])


@pytest.mark.parametrize(
    ("name", "packages"),
    [
        ("漢字 한글 ｶﾅ", "fonts-noto-cjk"),
        ("ไทย", "fonts-noto-core"),
        ("🧟‍💀", "fonts-noto-color-emoji"),
        ("かな שלום", "fonts-noto-cjk and fonts-noto-core"),
    ],
)
def test_the_advice_names_the_package(only_latin, name, packages):
    assert f"install {packages} where" in fonts.advice(fonts.missing(name))


def test_letters_that_a_font_has_need_no_advice(monkeypatch):
    monkeypatch.setattr(fonts, "_installed", lambda: [range(0x4E00, 0xA000)])
    assert fonts.missing("Zoë “Łucja” 漢字\N{ZERO WIDTH JOINER}") == []


def test_fontconfigs_list_is_read_as_ranges_and_single_letters(monkeypatch):
    monkeypatch.setattr(subprocess, "run", lambda *args, **more: SimpleNamespace(stdout=b"20-7e 3042-3044 6f22 20-7e "))
    monkeypatch.setattr(fonts, "_installed", fonts._installed.__wrapped__)
    assert fonts.missing("あいう漢字") == ["う", "字"]


def test_the_print_page_and_the_pdf_say_so(league, only_latin, monkeypatch):
    monkeypatch.setattr(pdf, "_weasyprint", lambda: pytest)
    monkeypatch.setattr(pdf, "render", lambda document: document.html.encode())

    def warned():
        pages = ("print/", "sheet.pdf", "sheet/")
        return ["fonts-noto-cjk" in league.ann.browser.get(f"/crews/{league.dogs.id}/{page}").text for page in pages]

    assert warned() == [False, False, False]
    league.dogs.set("Tom", name="太郎")
    assert warned() == [True, True, False]
