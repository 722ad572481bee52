from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.chronicle import careers, chapters, queries
from campaigns.core import policy, watches
from campaigns.core.history import PAGE_SIZE
from campaigns.core.lookups import visible_league
from rosters.printing.sheet import profile_card
from web.live import live
from web.responses import public_page


@public_page
@live(watches.league)
def chronicle(request: HttpRequest, pk: int) -> HttpResponse:
    campaign, access = visible_league(request, pk, public=True)
    page = Paginator(chapters.openings(campaign), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "chapters": chapters.chapters(campaign, list(page)),
        "fallen": queries.memorial(campaign),
    }
    return render(request, "chronicle/chronicle.html", context | {"league": campaign, "access": access})


@public_page
@live(watches.crew)
def career(request: HttpRequest, pk: int, member_pk: int) -> HttpResponse:
    crew = policy.get_or_404(policy.crews(request.user, public=True), pk)
    member = policy.get_or_404(crew.members.filter(void=False), member_pk)
    context = {"crew": crew, "member": member, "profile": profile_card(member.profile, crew.book)}
    describes = policy.access_of(request.user, policy.campaign_of(crew)).acts_for(crew)
    context |= {"career": careers.career(member), "describes": describes}
    return render(request, "chronicle/career.html", context)
