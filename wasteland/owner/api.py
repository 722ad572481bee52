from collections.abc import Mapping
from typing import Any

from django.db.models import QuerySet
from django.http import FileResponse, Http404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers, status
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.models.leagues import validate_time_zone
from rules.refusal import Refusal
from wasteland.accounts import api as accounts
from wasteland.accounts.models import User
from wasteland.owner import admission, checking, choices, claims, downloads, resets
from wasteland.owner import status as site_status
from wasteland.owner.access import require_owner
from wasteland.owner.models import Site
from web import site_settings
from web.api.base import ANY_FILE, FileView, parameter, valid
from web.responses import link_for_phones


class SignUpSerializer(accounts.NewAccountSerializer):
    invite_code = serializers.CharField(required=False, help_text="Read only where the site is by invitation only.")


class SignUp(accounts.Accounts):
    @extend_schema(request=SignUpSerializer, responses={201: accounts.TokenSerializer})
    def post(self, request: Request) -> Response:
        """Sign up."""
        if Site.load().invitation_only:
            code = request.data.get("invite_code") if isinstance(request.data, Mapping) else None
            if not (isinstance(code, str) and admission.admits(request, code)):
                raise Refusal("This site is by invitation only. Send a valid invite_code.", code="forbidden")
        return super().post(request)


class OwnersView(APIView):
    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        require_owner(request.user)


class SiteChangeSerializer(serializers.Serializer[Any]):
    invitation_only = serializers.BooleanField(required=False)
    time_zone = serializers.CharField(required=False, allow_blank=True, validators=[validate_time_zone])

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """In a form's body, DRF takes a missing boolean for false."""
        return {name: value for name, value in attrs.items() if name in self.initial_data}


class FailedJobSerializer(serializers.Serializer[Any]):
    job = serializers.CharField()
    times = serializers.IntegerField()
    last_at = serializers.DateTimeField()


class SiteSerializer(serializers.Serializer[Any]):
    address = serializers.CharField(help_text="The one for phones.")
    invitation_only = serializers.BooleanField()
    invite_code = serializers.CharField(allow_null=True)
    invite_url = serializers.CharField(allow_null=True)
    time_zone = serializers.CharField(allow_blank=True, help_text="The owner's choice, if any.")
    time_zone_in_use = serializers.CharField()
    verified_at = serializers.DateTimeField(allow_null=True)
    is_verifying = serializers.BooleanField()
    fault_count = serializers.IntegerField()
    first_faults = serializers.ListField(child=serializers.CharField())
    last_backup = serializers.DateField(allow_null=True, help_text="The day of this server's latest daily backup.")
    backup_failure = serializers.CharField(allow_blank=True)
    failed_jobs = FailedJobSerializer(many=True)
    stalled_jobs = serializers.IntegerField()
    free_bytes = serializers.IntegerField()
    version = serializers.CharField()


def _site(request: Request, code: int = status.HTTP_200_OK) -> Response:
    now = site_status.current()
    site, invitation = now.site, now.site.invitation_path
    derived = {
        "address": link_for_phones(request, "/"),
        "invite_code": site.invite_code if invitation else None,
        "invite_url": link_for_phones(request, invitation) if invitation else None,
        "time_zone_in_use": site_settings.zone().key,
        "first_faults": site.first_faults.splitlines(),
    }
    return Response(SiteSerializer(vars(site) | vars(now) | derived).data, code)


class Overview(OwnersView):
    @extend_schema(responses=SiteSerializer)
    def get(self, request: Request) -> Response:
        """The site's settings, and how it is doing."""
        return _site(request)

    @extend_schema(request=SiteChangeSerializer, responses=SiteSerializer)
    def patch(self, request: Request) -> Response:
        """Change who may sign up, or the time zone."""
        choices.change(**valid(SiteChangeSerializer, request))
        return _site(request)


class Verifying(OwnersView):
    @extend_schema(request=None, responses={202: SiteSerializer})
    def post(self, request: Request) -> Response:
        """Start a check of all stored data."""
        checking.start()
        return _site(request, status.HTTP_202_ACCEPTED)


class Invite(OwnersView):
    @extend_schema(request=None, responses=SiteSerializer)
    def post(self, request: Request) -> Response:
        """Replace the owner's invitation."""
        choices.replace_invitation()
        return _site(request)


class BackupSerializer(serializers.Serializer[Any]):
    password = serializers.CharField(max_length=200, trim_whitespace=False)


class Backup(OwnersView, FileView):
    @extend_schema(request=BackupSerializer, responses=ANY_FILE)
    def post(self, request: Request) -> FileResponse:
        """A backup of the whole site. It is sent only on loopback or over HTTPS."""
        password = valid(BackupSerializer, request)["password"]
        return downloads.backup(request._request, request.user.get_username(), password)


class ListedAccountSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    username = serializers.CharField()
    display_name = serializers.CharField(source="__str__")


@extend_schema(parameters=[OpenApiParameter("q", str, description="A part of a name.")])
class AccountList(OwnersView, ListAPIView[User]):
    """The other accounts that have a password."""

    serializer_class = ListedAccountSerializer

    def get_queryset(self) -> QuerySet[User]:
        return resets.others(self.request.user.pk, (parameter(self.request, "q") or "")[:150])


class ResetLinkSerializer(serializers.Serializer[Any]):
    reset_url = serializers.CharField()


class ResetLink(OwnersView):
    @extend_schema(responses=ResetLinkSerializer)
    def get(self, request: Request, pk: int) -> Response:
        """A link with which that player sets a new password."""
        path = resets.path_for(resets.account_or_404(request.user.pk, pk))
        return Response({"reset_url": link_for_phones(request, path)}, headers={"Cache-Control": "no-store"})


class OwnerClaimSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(max_length=100, help_text="The last part of the link that `wasteland owner` prints.")


class Claiming(APIView):
    @extend_schema(request=OwnerClaimSerializer, responses=SiteSerializer)
    def post(self, request: Request) -> Response:
        """Become an owner of the site."""
        user, code = request.user, valid(OwnerClaimSerializer, request)["code"]
        assert isinstance(user, User)
        if not claims.is_open(code):
            raise Http404(claims.GONE)
        if not user.has_usable_password():
            raise Refusal("An owner needs a password. Make this guest an account first.")
        claims.use(code, lambda: user)
        return _site(request)
