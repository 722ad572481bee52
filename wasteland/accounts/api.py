from typing import Any, TypeVar

from django import forms
from django.contrib.auth import authenticate
from django.core.exceptions import NON_FIELD_ERRORS
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.authtoken.models import Token
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from rules.refusal import Refusal
from wasteland.accounts.closing import close_account
from wasteland.accounts.forms import AccountForm, ClosingForm, SignUpForm
from wasteland.accounts.lockout import forget_failures
from wasteland.accounts.models import User
from web.api.base import PublicView, valid

F = TypeVar("F", bound=forms.BaseForm)


class CredentialsSerializer(serializers.Serializer[Any]):
    username = serializers.CharField(max_length=150)
    password = serializers.CharField(max_length=200, trim_whitespace=False)


class NewAccountSerializer(CredentialsSerializer):
    display_name = serializers.CharField(required=False, allow_blank=True, help_text="What the pages show.")


class TokenSerializer(serializers.Serializer[Any]):
    token = serializers.CharField()


class Accounts(PublicView):
    @extend_schema(request=NewAccountSerializer, responses={201: TokenSerializer})
    def post(self, request: Request) -> Response:
        """Sign up."""
        form = _checked(SignUpForm(valid(NewAccountSerializer, request), request))
        return Response({"token": Token.objects.create(user=form.save()).key}, status.HTTP_201_CREATED)


class Tokens(PublicView):
    @extend_schema(request=CredentialsSerializer, responses=TokenSerializer)
    def post(self, request: Request) -> Response:
        """Get the token of an account."""
        # axes flags a lock-out on the request that it is given, and its middleware reads Django's request, not DRF's.
        user = authenticate(request._request, **valid(CredentialsSerializer, request))
        if user is None:
            raise Refusal("That name and password do not match.")
        forget_failures(user, request._request)
        return Response({"token": Token.objects.get_or_create(user=user)[0].key})


class AccountChangeSerializer(serializers.Serializer[Any]):
    current_password = serializers.CharField(
        required=False, trim_whitespace=False, help_text="Not for a guest, or to change only the display name."
    )
    display_name = serializers.CharField(required=False, allow_blank=True)
    username = serializers.CharField(required=False, help_text="Only for a guest who makes an account.")
    password = serializers.CharField(required=False, trim_whitespace=False)
    email = serializers.CharField(required=False, allow_blank=True)


class AccountSerializer(serializers.Serializer[Any]):
    username = serializers.CharField()
    display_name = serializers.CharField(source="__str__", help_text="The username, where none was chosen.")
    email = serializers.CharField(allow_blank=True)


class Account(APIView):
    @extend_schema(responses=AccountSerializer)
    def get(self, request: Request) -> Response:
        """Who is signed in."""
        return Response(AccountSerializer(request.user).data)

    @extend_schema(request=AccountChangeSerializer, responses=TokenSerializer)
    def post(self, request: Request) -> Response:
        """Change the account's details, or make a guest an account. A new password brings a new token."""
        assert isinstance(request.user, User)
        form = _checked(AccountForm(valid(AccountChangeSerializer, request), request, request.user))
        return Response({"token": Token.objects.get_or_create(user=form.save())[0].key})


class ClosingSerializer(serializers.Serializer[Any]):
    current_password = serializers.CharField(required=False, trim_whitespace=False, help_text="Not for a guest.")


class AccountClosing(APIView):
    @extend_schema(request=ClosingSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Close the account for good. Its name, mail address and photos are erased; its crews and results stay."""
        assert isinstance(request.user, User)
        _checked(ClosingForm(valid(ClosingSerializer, request), request, request.user))
        close_account(request.user)
        return Response(status=status.HTTP_204_NO_CONTENT)


def _checked(form: F) -> F:
    if form.has_error(NON_FIELD_ERRORS, "too-many"):
        raise Refusal(str(form.non_field_errors()[0]), code="too-many")
    if not form.is_valid():
        raise serializers.ValidationError({name: list(map(str, errors)) for name, errors in form.errors.items()})
    return form
