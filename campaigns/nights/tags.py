"""What the night's page shows an organiser of its pairings."""

from django import template

from campaigns.models import Night
from campaigns.nights import turnout

register = template.Library()


@register.simple_tag
def pairing_warnings(night: Night) -> list[str]:
    return turnout.warnings(night) if night.is_under_way else []


@register.simple_tag
def has_latecomers(night: Night) -> bool:
    return bool(turnout.latecomers(night))
