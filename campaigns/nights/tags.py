"""What the night's page shows an organiser of its pairings."""

from django import template

from campaigns.models import Night
from campaigns.nights import queries, turnout

register = template.Library()


@register.simple_tag
def pairing_warnings(night: Night) -> list[str]:
    return turnout.warnings(queries.tables(night)) if night.is_under_way else []
