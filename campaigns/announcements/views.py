from django import forms
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.announcements import queries, services
from campaigns.core import policy, watches
from campaigns.core.history import PAGE_SIZE
from campaigns.core.lookups import visible_league
from campaigns.models import Announcement
from web.forms import Crispy, posted, show_form, submit
from web.live import live
from web.requests import actor


class AnnouncementForm(Crispy, forms.Form):
    text = forms.CharField(
        label="What should everyone know?",
        max_length=Announcement.LONGEST,
        widget=forms.Textarea({"rows": 3}),
        help_text=f"For {queries.NEWS_FOR.days} days it shows on Today, the Overview and the club's screen.",
        error_messages={"required": "Write the announcement first."},
    )


@live(watches.league)
def announcements(request: HttpRequest, pk: int) -> HttpResponse:
    league, access = visible_league(request, pk)
    if request.method == "POST":
        access.require_organiser("make an announcement")
    form = AnnouncementForm(posted(request))
    if submit(form, lambda: services.announce(actor(request), league, form.cleaned_data["text"])):
        return redirect("announcements", pk)
    page = Paginator(queries.of_league(league), PAGE_SIZE).get_page(request.GET.get("page"))
    return show_form(request, form, "announcements/announcements.html", league=league, access=access, page=page)


@require_POST
def take_down(request: HttpRequest, pk: int) -> HttpResponse:
    announcement = services.take_down(actor(request), policy.get_or_404(queries.visible_to(request.user), pk))
    return redirect("announcements", announcement.campaign_id)
