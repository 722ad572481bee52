"""The admin only reads game data: a write that bypassed the journal could not be undone or verified."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from campaigns.models import Ability, Battle, Campaign, Enrolment, Legacy, Legend, Membership, Step
from rosters.models import Crew, Entry, Member


@admin.register(Ability, Battle, Campaign, Crew, Enrolment, Entry, Legacy, Legend, Member, Membership, Step)
class ReadOnly(admin.ModelAdmin[Any]):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False
