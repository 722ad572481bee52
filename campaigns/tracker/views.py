from typing import Any
from zlib import crc32

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from campaigns.core import watches
from campaigns.core.lookups import own_battle, visible_battle
from campaigns.models import Battle
from campaigns.tracker import counters, screens, services, strikes, supplies
from campaigns.tracker.forms import AttackForm, move_from
from campaigns.tracker.queries import tracked_game
from rules.odds import shares
from rules.refusal import Refusal
from rules.tracker import Move, Tabletop, play, scoring, throws
from rules.tracker.confusion import Confusion
from rules.tracker.counters import SetCounter
from rules.tracker.planning import plan
from rules.tracker.ploys import Fortify
from rules.tracker.rummage import Rummage
from web.forms import submit
from web.live import live
from web.numbers import whole_number
from web.requests import actor
from web.responses import STATUS

# Moves whose meaning depends on the previous tap, so they are refused if the player has not seen it.
ORDERED = ("undo", "pass", "roll", "apply")


@live(watches.tracker, in_play=True)
def tracker(request: HttpRequest, pk: int) -> HttpResponse:
    battle, access, loader = visible_battle(request, pk)
    refusal = None
    if request.method == "POST":
        access.require_acts_for(*loader.crews_in(pk))
        try:
            return redirect(_tap(request, battle))
        except Refusal as refused:
            refusal = refused
    now = tracked_game(loader, pk)
    if not now.is_live and not now.taps and not refusal:
        return redirect(battle)
    acts = now.is_live and any(map(access.acts_for, loader.crews_in(pk)))
    columns = [screens.Column(now.table, crew, loader) for crew in now.table.crews.values()]
    context = {
        "battle": battle,
        "title": loader.title(pk),
        "now": now,
        "game": now.table.game,
        "turn": now.table.crews.get(now.table.game.turn or 0),
        "first_to_play": screens.first_to_play(now.table),
        "columns": columns,
        "acts": acts,
        "refusal": refusal,
    }
    context |= _dock(request, now.table, columns) if acts and now.table.game.round else {}
    return render(request, "tracker/tracker.html", context, status=STATUS[refusal.code] if refusal else 200)


def _tap(request: HttpRequest, battle: Battle) -> str:
    """Make the move, and return the URL to show next."""
    move = None if request.POST.get("tap") == "move=undo" else move_from(request.POST)
    seen = whole_number(request.POST.get("seen", ""), max_digits=9) if not move or move.move in ORDERED else None
    if move:
        services.make_move(actor(request), battle, move, seen=seen)
    else:
        services.undo_tap(actor(request), battle, seen=seen)
    return request.path + _panel_after(move)


def _panel_after(move: Move | None) -> str:
    """Most taps close the panel that they were made in."""
    match move:
        case SetCounter(counter="ploys", crew=crew) | Fortify(crew=crew):
            return f"?ploys={crew}"
        case SetCounter(counter="score"):
            return "?score"
        case SetCounter(model=model):
            return f"?model={model}&set" if model else "?counters"
        case Rummage(model=model):
            return f"?find={model}"
        case Confusion(model=model) if model:
            return "?confusion"
    return ""


def _dock(request: HttpRequest, table: Tabletop, columns: list[screens.Column]) -> dict[str, Any]:
    """Every panel is drawn, and the address says which is open: `?model=7` opens `model-7`."""
    confused = strikes.confusion_rows(table)
    shared = {"counters": True, "confusion": confused, "score": table.scenario}
    asked = (f"{name}-{value}" if value else name for name, value in request.GET.items())
    drawn = (each for each in asked if shared.get(each) or any(column.has_panel(each) for column in columns))
    picked, usual = next(drawn, ""), screens.usual_panel(table)
    return {
        "usual": usual,
        "picked": picked,
        "shown": picked or usual,
        "confused": confused,
        "standing_result": screens.standing_result(table) if table.scenario else "",
        "counts_to_check": scoring.counts_to_check(table),
        "leftovers_go_to": supplies.leftovers_go_to(table),
        "game_counters": counters.game_counters(table),
        "turn_button": None if table.is_over or table.game.strike else screens.turn_button(table),
        # The page keeps a copy of the report's form, and fetches it again when this changes.
        "report_version": crc32(table.report().model_dump_json().encode()),
        **(strikes.strike_panel(table) if table.game.strike else {}),
    }


def attack(request: HttpRequest, pk: int, member_pk: int) -> HttpResponse:
    battle, loader = own_battle(request, pk)
    now, back = tracked_game(loader, pk), reverse("battle-tracker", args=[pk])
    if member_pk not in now.table.fighters:
        raise Http404(f"Model {member_pk} is not in this game.")
    if not now.is_live:
        return redirect(battle)
    form = AttackForm(request.POST or request.GET, now.table, now.table.fighters[member_pk])
    how = request.POST.get("how", "")
    if how:

        def make() -> object:
            move = form.move(how)
            return services.make_move(actor(request), battle, move)

        if submit(form, make):
            return redirect(back)
    context = {"form": form, "battle": battle, "title": loader.title(pk), "back": back}
    if form.is_valid() and form.cleaned_data["target"]:
        context |= submit(form, lambda: _preview(now.table, form)) or {}
    return render(request, "tracker/attack.html", context, status=400 if how and form.errors else 200)


def _preview(table: Tabletop, form: AttackForm) -> dict[str, Any]:
    planned = plan(table, form.declared())
    odds = [(target, shares(victim.attack)) for target, victim in zip(planned.targets, planned.victims, strict=True)]
    try:
        strike = play(table, form.declared()).game.strike
    except Refusal as refusal:
        return {"plan": planned, "all_odds": odds, "cannot": refusal.detail}
    assert strike
    throw = throws.read(strike).wanted
    return {"plan": planned, "all_odds": odds, "throw": throw, "tally": strikes.tally_of(throw)}
