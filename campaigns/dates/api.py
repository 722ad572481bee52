from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.core import policy
from campaigns.core.api import LeagueViewSet
from campaigns.dates import calendar, queries, services
from campaigns.dates.serializers import (
    CalendarLinkSerializer,
    DateChangeSerializer,
    DateSerializer,
    NewDatesSerializer,
    RsvpSerializer,
)
from campaigns.models import LeagueDate
from web.api.base import BaseViewSet, FileView, actor, valid


class Dates(BaseViewSet):
    queryset = LeagueDate.objects.none()
    serializer_class = DateSerializer

    def date(self, pk: int) -> LeagueDate:
        return policy.get_or_404(queries.visible(self.request.user), pk)

    def show(self, date: LeagueDate) -> Response:
        (answered,) = queries.with_answers([date], self.request.user.pk)
        return Response(self.get_serializer(answered).data)

    def retrieve(self, request: Request, pk: int) -> Response:
        return self.show(self.date(pk))

    @extend_schema(request=DateChangeSerializer)
    def partial_update(self, request: Request, pk: int) -> Response:
        """Move a date, call it off, or put it back on."""
        date = self.date(pk)
        return self.show(services.change_date(actor(request), date, **valid(DateChangeSerializer, request)))

    @extend_schema(request=RsvpSerializer)
    @action(methods=["post"], detail=True)
    def rsvp(self, request: Request, pk: int) -> Response:
        """Say whether the caller is coming."""
        date = self.date(pk)
        return self.show(services.answer(actor(request), date, **valid(RsvpSerializer, request)))


class LeagueDates(LeagueViewSet):
    serializer_class = DateSerializer

    @extend_schema(methods=["GET"], responses=DateSerializer(many=True))
    @extend_schema(methods=["POST"], request=NewDatesSerializer, responses={201: DateSerializer(many=True)})
    @action(methods=["get", "post"], detail=True)
    def dates(self, request: Request, pk: int) -> Response:
        """List the league's dates, earliest first, or add some and list those."""
        campaign = self.campaign(pk)
        if request.method != "POST":
            page = queries.with_answers(self.page(queries.dates(campaign)), request.user.pk)
            return self.get_paginated_response(self.get_serializer(page, many=True).data)
        sent = valid(NewDatesSerializer, request)
        first = services.add_dates(actor(request), campaign, **sent)
        added = queries.with_answers(queries.dates(campaign).filter(pk__gte=first.pk)[: sent["weeks"]], request.user.pk)
        results = self.get_serializer(added, many=True).data
        return Response(
            {"count": len(added), "next": None, "previous": None, "results": results}, status.HTTP_201_CREATED
        )

    @extend_schema(request=None, responses={200: CalendarLinkSerializer})
    @action(methods=["get", "post", "delete"], detail=True, url_path="calendar-link")
    def calendar_link(self, request: Request, pk: int) -> Response:
        """Read, make or revoke the caller's link to the league's calendar."""
        campaign = self.campaign(pk)
        if request.method in ("POST", "DELETE"):
            services.set_calendar_link(actor(request), campaign, wanted=request.method == "POST")
        link = queries.calendar_link(campaign, request.user.pk)
        data = {"calendar_url": link and link.get_absolute_url()}
        return Response(CalendarLinkSerializer(data, context=self.get_serializer_context()).data)


class CalendarFile(FileView):
    @extend_schema(responses={(200, "text/calendar"): OpenApiTypes.STR})
    def get(self, request: Request, pk: int) -> HttpResponse:
        """The league's dates, with reminders."""
        return calendar.response(request, policy.get_or_404(policy.campaigns(request.user), pk), request.user.pk)
