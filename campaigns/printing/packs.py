"""Ordering a league-night pack, and the background job that makes it."""

from collections.abc import Iterator
from datetime import timedelta

from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from django_tasks import task

from campaigns.core import policy
from campaigns.models import Campaign, Pack
from campaigns.nights import queries as nights
from campaigns.printing import documents
from rosters.printing import kept, pdf
from rosters.printing.layouts import Document, Options
from rules.refusal import Refusal
from rules.rulebook.base import find
from web.requests import AnyUser

FILES_KEPT = 3
BLANK_SLIPS = 2
# A pack that has waited longer has lost its worker, so asking again starts a new one.
STALE_AFTER = timedelta(minutes=10)


def order(user: AnyUser, campaign: Campaign, whose: str, paper: str, site: str, *, save_ink: bool = False) -> Pack:
    """Asking for a pack that is being made returns that one. Without Pango there is nothing to wait for."""
    policy.require_sees_all(policy.access_of(user, campaign), "print a pack")
    with transaction.atomic():
        Campaign.objects.select_for_update().get(pk=campaign.pk)
        wanted = {
            "paper": Options.asked(paper=paper).paper,
            "save_ink": save_ink,
            "site": site,
            "crews": _crews(campaign, whose),
        }
        if not pdf.available():
            return campaign.packs.create(**wanted, status=Pack.Status.DONE)
        waiting = campaign.packs.filter(status=Pack.Status.WAITING, created_at__gt=timezone.now() - STALE_AFTER)
        if same := waiting.filter(**wanted).first():
            return same
        pack = campaign.packs.create(**wanted)
        make.enqueue(pack.pk)
    return pack


def _crews(campaign: Campaign, whose: str) -> list[int]:
    find(Pack.WHOSE, whose, "a choice of crews", field="crews")
    active = campaign.active_crews.order_by("name", "pk")
    if whose == "present":
        if (night := nights.latest(campaign)) is None:
            raise Refusal("No night has been paired, so nobody is known to be present. Pair one first.", field="crews")
        active = active.filter(pk__in=[crew.pk for table in nights.tables(night) for crew in table.places.values()])
    if whose != "changed":
        return list(active.values_list("pk", flat=True))
    packs = campaign.packs.filter(status=Pack.Status.DONE).order_by("pk").values_list("created_at", "crews")
    printed = {crew: when for when, crews in packs for crew in crews}
    changed = active.annotate(changed=Max("entries__created_at")).values_list("pk", "changed")
    return [crew for crew, when in changed if crew not in printed or when > printed[crew]]


@task()
def make(pack_id: int) -> None:
    row = Pack.objects.filter(pk=pack_id)
    pack = row.select_related("campaign").get()
    try:
        row.update(pdf=pdf.for_duplex(_parts(pack)), status=Pack.Status.DONE)
    except Exception:
        row.update(status=Pack.Status.FAILED)
        raise
    older = pack.campaign.packs.filter(status=Pack.Status.DONE).order_by("-pk").values_list("pk", flat=True)
    Pack.objects.filter(pk__in=list(older[FILES_KEPT:])).update(pdf=b"")


def contents(pack: Pack) -> Iterator[Document]:
    """Each starts a fresh sheet of paper, so that no two crews or tables share one."""
    options, crews = Options.asked(paper=pack.paper, save_ink=pack.save_ink), pack.campaign.crews.in_bulk(pack.crews)
    yield documents.night_front(pack.campaign, options)
    yield from (documents.of_crew(crews[crew], options, pack.site) for crew in pack.crews if crew in crews)
    yield from documents.table_slips(pack.campaign, options.paper)
    yield from [documents.blank_slip(pack.campaign, options.paper)] * BLANK_SLIPS


def _parts(pack: Pack) -> Iterator[bytes]:
    """One by one, since a large document takes WeasyPrint far more memory. The crews follow the front."""
    for place, document in enumerate(contents(pack)):
        yield kept.pdf_of(document)
        pdf.free_layouts()
        Pack.objects.filter(pk=pack.pk).update(printed=min(place, pack.total))


def file_of(pack: Pack) -> bytes:
    if pack.status != Pack.Status.DONE:
        raise Refusal(f"This pack is not ready: it is {pack.status}.")
    if not pack.pdf:
        pdf.require_pango()
        raise Refusal(f"Only a league's latest {FILES_KEPT} packs are kept. Print a new one.")
    return bytes(pack.pdf)
