from django import template
from django.utils.html import format_html

from rosters import looks, prose
from rosters.models import Crew, Member

register = template.Library()
register.filter("prose", prose.as_html)


@register.simple_tag
def emblem(crew: Crew) -> str:
    return crew.look.svg


@register.simple_tag
def faction_emblem(faction: str) -> str:
    return looks.look_of(faction).svg


@register.simple_tag
def portrait(member: Member, url: str = "") -> str:
    """A model's photo, if it has one, to stand beside its name. `url` is for a page that serves photos itself."""
    if not member.photo_id:
        return ""
    return format_html('<img class="portrait" src="{}" alt="" loading="lazy">', url or member.photo_url)
