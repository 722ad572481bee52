"""What a crew's link opens, for anyone. Nothing here may name its league, its player or another crew."""

from collections.abc import Callable

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns.identity.photo_views import photo_response
from campaigns.sharing import lists, pictures, queries, services
from rosters.files import exporting
from rosters.models import Photo
from web.requests import actor
from web.responses import download
from web.visitors import makes_visitors


def for_anyone(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """No cache keeps the answer, so revoking works at once."""
    return login_not_required(require_safe(never_cache(view)))


@for_anyone
def shared(request: HttpRequest, code: str) -> HttpResponse:
    crew = queries.link_with(code).crew
    sheet, members = queries.sheet_for_outsiders(crew), {each.pk: each for each in lists.living(crew)}
    context = {
        "code": code,
        "crew": crew,
        "sheet": sheet,
        "models": [(card, members[card.member.id]) for card in sheet.cards],
        "summary": queries.summary(sheet),
        "quest_line": crew.book.factions[crew.faction].quest_lines.get(crew.quest_line),
        "text": exporting.as_text(crew, lists.state_for_outsiders(crew)),
        "undrawable": pictures.undrawable_names(sheet),
        "no_copy": "" if services.is_copyable(crew) else services.HOUSE_RULED,
        "preview": request.build_absolute_uri(reverse("shared-preview", args=[code])),
        "preview_size": pictures.PREVIEW_SIZE,
    }
    return render(request, "sharing/shared.html", context)


@for_anyone
def preview(request: HttpRequest, code: str) -> HttpResponse:
    crew = queries.link_with(code).crew
    return download(pictures.preview(crew), crew.name, "png")


@for_anyone
def picture(request: HttpRequest, code: str) -> HttpResponse:
    crew = queries.link_with(code).crew
    return download(pictures.whole_list(crew), crew.name, "png")


@login_not_required
@require_safe
def photo(request: HttpRequest, code: str, digest: str) -> HttpResponse:
    shown = [each.photo_id for each in lists.living(queries.link_with(code).crew)]
    return photo_response(get_object_or_404(Photo, pk=digest, pk__in=shown))


@makes_visitors
@require_POST
def copy(request: HttpRequest, code: str) -> HttpResponse:
    draft = services.copy_shared_crew(actor(request), queries.link_with(code))
    messages.success(request, f"This is your own copy of {draft}. Change it as you like.")
    return redirect("crew-build", draft.pk)
