"""The time and the memory that PDFs take."""

import re
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from django.contrib.staticfiles import finders

from benchmarks.leagues import League, league_of
from benchmarks.pages import change
from benchmarks.results import Result, ratio
from benchmarks.site import Browser, Site, medians, milliseconds, serving
from campaigns.identity.services import describe_member
from campaigns.models import Pack
from campaigns.nights.services import pair_night
from campaigns.printing import packs
from rosters.journal import Actor
from rosters.models import Crew
from rosters.printing import pdf

ONE_LINE = '<p style="font-family: Ledger Text">One <b>line</b> <span style="font-family: Ledger Heading">only</span>'
PDFS, WARM_UP, AHEAD_CREWS = 500, 100, 12


def _one_line() -> None:
    from weasyprint.text.fonts import FontConfiguration

    fonts = Path(str(finders.find("css/fonts.css"))).read_text()
    fonts = re.sub(r'\.\./(fonts/[^"]+)', lambda found: Path(str(finders.find(found[1]))).as_uri(), fonts)
    pdf.require_pango().HTML(string=f"<style>{fonts}</style>{ONE_LINE}").write_pdf(font_config=FontConfiguration())


def sheet() -> Iterator[Result]:
    league = league_of(2, 1)
    crew = league.crews[0]
    path = f"{crew.get_absolute_url()}sheet.pdf"
    with serving() as site:
        player = Browser(site, crew.owner)
        made, line = medians(lambda: player.get(path), _one_line, times=12, before=lambda: change(league, crew))
        yield ratio("PDF sheet that is not ready, 12 models, to a one-line PDF", made, line, 12)
        kept, empty = medians(lambda: player.get(path), lambda: player.get("/empty/"), times=200)
        yield ratio("PDF sheet, unchanged, to the empty page", kept, empty, 3)
        cards, plain = medians(
            lambda: player.get(f"{path}?layout=cards"),
            lambda: player.get(path),
            times=12,
            before=lambda: describe_member(
                Actor(league.organiser), crew.members.earliest("pk"), notes=str(time.time())
            ),
        )
        yield ratio("PDF cards, 12 models and their Ploys, to the sheet", cards, plain, 1.25)


def ahead() -> Iterator[Result]:
    """Half of the crews were printed before, and the others are paired tonight. Each request is a crew's first."""
    league = league_of(AHEAD_CREWS, 1)
    printed, paired = league.crews[::2], league.crews[1::2]
    with serving() as site:
        players = {crew: Browser(site, crew.owner) for crew in league.crews}

        def ask(crew: Crew) -> float:
            query = "?paper=letter" * (crew in printed)
            return milliseconds(lambda: players[crew].get(f"{crew.get_absolute_url()}sheet.pdf{query}"))

        for crew in printed:
            ask(crew)
        for crew in paired:
            players[crew].get(crew.get_absolute_url())
        pair_night(Actor(league.organiser), league.campaign, [crew.pk for crew in paired])
        for crew in league.crews:
            change(league, crew)
        time.sleep(30)
        for whose, crews in (("printed before", printed), ("paired tonight", paired)):
            times = []
            for crew in crews:
                # The server has closed the idle connection, and a player opens a page before its sheet.
                players[crew].connection.close()
                players[crew].get("/empty/")
                times.append((ask(crew), median(ask(crew) for _ in range(9))))
            first, unchanged = map(median, zip(*times, strict=True))
            yield ratio(f"PDF sheet 30 s after a change, {whose}, to an unchanged one", first, unchanged, 3)


def order_pack(league: League, site: Site) -> Pack:
    return packs.order(league.organiser, league.campaign, "everyone", "a4", f"http://localhost:{site.port}")


def is_made(pack: Pack) -> bool:
    pack.refresh_from_db(fields=["status"])
    if pack.status == Pack.Status.FAILED:
        raise RuntimeError("The pack failed.")
    return pack.status == Pack.Status.DONE


def pack() -> Iterator[Result]:
    league = league_of(40, 40)
    with serving() as site:
        ordered, start, peak = order_pack(league, site), time.perf_counter(), 0.0
        while not is_made(ordered):
            peak = max(peak, site.largest)
            time.sleep(0.02)
        yield Result(
            "Largest process while a 40-crew pack prints", peak, " MB", 250, f"{time.perf_counter() - start:.0f} s"
        )


def memory() -> Iterator[Result]:
    """One worker makes them all, and each after a change, so that none is a kept copy."""
    league, sizes = league_of(40, 40), []
    with serving(workers=1) as site:
        players = [(crew, Browser(site, crew.owner)) for crew in league.crews]
        for crew, player in islice(cycle(players), PDFS):
            change(league, crew)
            player.connection.close()
            player.get(f"{crew.get_absolute_url()}sheet.pdf")
            sizes.append(site.largest)
    early, late = max(sizes[:WARM_UP]), max(sizes)
    yield Result(f"Largest process over {PDFS} PDFs", late, " MB", 250, f"{early:.0f} MB over the first {WARM_UP}")
