from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns.core import policy, watches
from campaigns.core.double_clicks import page_of
from campaigns.core.history import PAGE_SIZE, UNDONE_AT_ONCE
from campaigns.core.lookups import organised_league, own_battle, visible_battle
from campaigns.mistakes import queries
from campaigns.mistakes.forms import AmendForm, PastGameForm
from campaigns.mistakes.services import amending, forfeits, undoing
from campaigns.mistakes.services.finishing import finish_for
from campaigns.models import EntryKind
from web.forms import ReasonForm, posted, show_form, submit
from web.live import live
from web.requests import actor


@require_safe
@live(watches.league)
def organisers_inbox(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = organised_league(request, pk, "see the inbox")
    return render(request, "mistakes/inbox.html", {"league": campaign, "inbox": queries.inbox(campaign)})


@require_POST
def accept_forfeit(request: HttpRequest, pk: int) -> HttpResponse:
    battle = forfeits.accept_forfeit(actor(request), policy.get_or_404(policy.battles(request.user), pk))
    return redirect("league-inbox", battle.campaign_id)


@require_POST
def finish(request: HttpRequest, pk: int) -> HttpResponse:
    crew = finish_for(actor(request), policy.get_or_404(policy.crews(request.user), pk))
    messages.success(request, f"The steps of {crew} are finished. Its history shows the dice.")
    page = "season-next" if request.POST.get("back") == "season" else "league-inbox"
    return redirect(page, crew.enrolment.campaign_id)


def cancel(request: HttpRequest, pk: int) -> HttpResponse:
    battle, loader = own_battle(request, pk)
    form = forms.Form(posted(request))
    if submit(form, lambda: undoing.cancel_battle(actor(request), battle)):
        messages.success(request, f"{loader.title(pk)} is cancelled.")
        return redirect(battle.campaign)
    lead = "The game will count for nothing."
    if battle.campaign.format.has_progression:
        lead = "The rival marks come off, and whatever the crews gained or paid for this game is given back."
    title = f"Cancel {loader.title(pk)}?"
    return show_form(request, form, title=title, lead=lead, button="Cancel the battle", danger=True, parent=battle)


def undo_battle(request: HttpRequest, pk: int) -> HttpResponse:
    battle, access, loader = visible_battle(request, pk)
    form = ReasonForm(posted(request))
    if submit(form, lambda: undoing.undo_battle(actor(request), battle, form.cleaned_data["reason"])):
        return redirect(battle)
    plan = undoing.plan_undo(loader, access, battle)
    undoing.require_may_ask(loader, access, battle, plan)
    context = {"what": "the battle", "campaign": battle.campaign, "parent": battle}
    return _preview(request, form, plan, title=f"Undo {loader.title(pk)}?", **context)


def undo_entry(request: HttpRequest, pk: int) -> HttpResponse:
    record = policy.get_or_404(policy.records(request.user), pk)
    access, form = policy.access_of(request.user, record.campaign), ReasonForm(posted(request))
    if submit(form, lambda: undoing.undo_entry(actor(request), record, form.cleaned_data["reason"])):
        if not record.campaign.format.is_organised:
            return redirect(record.battle or record.campaign)
        return redirect("league-history", record.campaign_id)
    context = {"what": "it", "campaign": record.campaign, "parent": record.campaign}
    return _preview(request, form, undoing.plan_entry_undo(access, record), title="Undo this entry?", **context)


def _preview(request: HttpRequest, form: ReasonForm, plan: undoing.UndoPlan, **context: Any) -> HttpResponse:
    page = Paginator(plan.entries, PAGE_SIZE).get_page(request.GET.get("page"))
    return show_form(request, form, "mistakes/undo.html", plan=plan, page=page, **context)


@require_POST
def undo_now(request: HttpRequest, pk: int) -> HttpResponse:
    """The Undo in a message. If it would lose more than that entry, or needs consent, it leads to the preview."""
    record = policy.get_or_404(policy.records(request.user), pk)
    if record.entry.kind == EntryKind.BATTLE and record.battle and record.battle.is_unreported:
        return _cancel_now(request, record.battle.pk)
    try:
        undoing.undo_entry(actor(request), record, UNDONE_AT_ONCE, unseen=True)
    except undoing.NeedsPreview:
        return redirect("entry-undo", pk)
    messages.success(request, f"Taken back: {record.entry.summary.rstrip('.')}.")
    # The message's own page may be gone with the entry. A tab of the page that remains is still there.
    page, came_from = page_of(request, record.entry), request.POST.get("next", "")
    return redirect(came_from if came_from.startswith(page) and page != "/" else page)


def _cancel_now(request: HttpRequest, pk: int) -> HttpResponse:
    """To undo a start is to cancel the battle, which needs nobody's consent."""
    battle, loader = own_battle(request, pk)
    try:
        undoing.cancel_battle(actor(request), battle, unseen=True)
    except undoing.NeedsPreview:
        return redirect("battle-cancel", pk)
    messages.success(request, f"{loader.title(pk)} is cancelled.")
    return redirect("home")


def amend(request: HttpRequest, pk: int) -> HttpResponse:
    """The first POST previews the change. The second applies it, if it is still the same."""
    battle, access, loader = visible_battle(request, pk)
    policy.require_amendable(access, loader.crews_in(pk), battle)
    sent, seen = posted(request), request.POST.get("apply")
    form = (
        PastGameForm(sent, battle, loader)
        if battle.past
        else AmendForm(sent, battle, loader, move="move" in request.GET)
    )

    def attempt() -> amending.AmendmentResult:
        by, reason = actor(request), form.cleaned_data["reason"]
        with transaction.atomic():
            difference = amending.amend_and_summarise(by, battle, form.amendment(), reason)
            transaction.set_rollback(difference.digest != seen)
        return difference

    preview = submit(form, attempt)
    if preview and preview.digest == seen:
        return redirect(battle)
    context = {"battle": battle, "preview": preview, "is_outdated": bool(seen)}
    return show_form(request, form, "mistakes/amend.html", title=f"Amend {loader.title(pk)}", **context)
