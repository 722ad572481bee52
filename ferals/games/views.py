from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from ferals import policy, watches
from ferals.games import forms, queries, services
from ferals.games.queries import CharacterInPlay
from ferals.models import Game, Party
from ferals.rules import turns
from ferals.rules.state import FULL_HP, FULL_PP, ActionKind
from ferals.rules.weapons import WEAPONS
from rules.refusal import Refusal
from web.forms import posted, show_form, submit
from web.live import live
from web.numbers import whole_number
from web.requests import actor
from web.stale import phone

RECENT_TAPS, TAPS_ON_A_PAGE = 8, 50
HINTS = {
    ActionKind.MOVE: "1 + agility",
    **{action: f"{weapon.roll}, {weapon.range or 'any'} sq" for action, weapon in WEAPONS.items()},
    ActionKind.RELOAD: "the rifle",
    ActionKind.SHOVE: "strength",
    ActionKind.SKILL: "non-combat",
}


@require_safe
@live(watches.game, in_play=True)
def game(request: HttpRequest, pk: int) -> HttpResponse:
    game = policy.game(request.user, pk)
    context = {
        "game": game,
        "everyone": queries.characters_in_play(game),
        "last": queries.last_tap(game),
        "latest_activity": queries.latest_activity(game),
        "taps": queries.log(game)[:RECENT_TAPS],
        "hints": HINTS,
        "full": {"hp": FULL_HP, "pp": FULL_PP},
    }
    return render(request, "ferals/game.html", context)


@require_safe
@live(watches.game)
def log(request: HttpRequest, pk: int) -> HttpResponse:
    game = policy.game(request.user, pk)
    page = Paginator(queries.log(game), TAPS_ON_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "ferals/log.html", {"game": game, "page": page})


@require_POST
def start(request: HttpRequest, pk: int) -> HttpResponse:
    party, carry_over = policy.party(request.user, pk), "carry_over" in request.POST
    return _handle_button(request, party, lambda: services.start_game(actor(request), party, carry_over=carry_over))


@require_POST
def end_turn(request: HttpRequest, pk: int) -> HttpResponse:
    game = policy.game(request.user, pk)
    rule = partial(turns.end_turn, turn=whole_number(request.POST.get("turn", "")))
    return _handle_button(request, game, lambda: services.play(actor(request), game, rule))


@require_POST
def finish(request: HttpRequest, pk: int) -> HttpResponse:
    game = policy.game(request.user, pk)
    return _handle_button(request, game, lambda: services.play(actor(request), game, turns.finish))


@require_POST
def undo(request: HttpRequest, pk: int) -> HttpResponse:
    game = policy.game(request.user, pk)
    return _handle_button(request, game, lambda: services.undo_tap(actor(request), game))


def set_turn(request: HttpRequest, pk: int) -> HttpResponse:
    game = policy.game(request.user, pk)
    form = forms.TurnForm(posted(request), initial={"turn": game.turn})
    return _handle_form(request, game, form, title="Set the turn", button="Set it")


def act(request: HttpRequest, pk: int, who: int) -> HttpResponse:
    game = policy.game(request.user, pk)
    in_play = _find_character(queries.characters_in_play(game), who)
    lead = (
        "Pick the action. Its numbers are optional: they go into the log, and a distance is checked against the range."
    )
    form = forms.ActionForm(posted(request), in_play)
    return _handle_form(request, game, form, title=f"{in_play.character} acts", lead=lead, button="Take the action")


def lose(request: HttpRequest, pk: int, who: int) -> HttpResponse:
    game = policy.game(request.user, pk)
    in_play = _find_character(queries.characters_in_play(game), who)
    lead = "Enter what is lost after any dodge. Nothing blocks it, and there is no armour."
    form = forms.LossForm(posted(request), in_play)
    return _handle_form(request, game, form, title=f"{in_play.character} loses", lead=lead, button="Take it off")


def medical_test(request: HttpRequest, pk: int, who: int) -> HttpResponse:
    game = policy.game(request.user, pk)
    everyone = queries.characters_in_play(game)
    medic = _find_character(everyone, who)
    form, title = forms.MedicalForm(posted(request), medic, everyone), f"{medic.character}'s medical test"
    return _handle_form(
        request, game, form, "ferals/medical.html", title=title, medic=medic.character, button="Apply the roll"
    )


def set_counters(request: HttpRequest, pk: int, who: int) -> HttpResponse:
    game = policy.game(request.user, pk)
    in_play = _find_character(queries.characters_in_play(game), who)
    form = forms.CountersForm(posted(request), in_play)
    return _handle_form(request, game, form, title=f"{in_play.character}'s counters", button="Set them")


def _find_character(everyone: Sequence[CharacterInPlay], who: int) -> CharacterInPlay:
    for in_play in everyone:
        if in_play.character.pk == who:
            return in_play
    raise Http404(f"Character {who} is not in this game.")


def _handle_button(request: HttpRequest, origin: Party | Game, service: Callable[[], Game]) -> HttpResponse:
    """Handle a POST from a plain button. The outbox shows a refusal itself; without it, `origin` gets a message."""
    try:
        return redirect(service())
    except Refusal as refusal:
        if phone(request):
            raise
        messages.error(request, refusal.detail)
        return redirect(origin)


def _handle_form(
    request: HttpRequest, game: Game, form: forms.TapForm, template: str = "ferals/form.html", **context: Any
) -> HttpResponse:
    if submit(form, lambda: services.play(actor(request), game, form.apply)):
        card = f"#character-{form.who}" if isinstance(form, forms.CharacterTapForm) else ""
        return redirect(game.get_absolute_url() + card)
    return show_form(request, form, template, parent=game, **context)
