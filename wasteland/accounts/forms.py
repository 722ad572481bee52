from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm, PasswordResetForm, SetPasswordForm, UsernameField
from django.contrib.auth.password_validation import validate_password
from django.db import IntegrityError, transaction
from django.forms.utils import ErrorDict
from django.http import HttpRequest
from rest_framework.authtoken.models import Token

from campaigns.people import names
from campaigns.people.services import end_guest_link
from rosters.journal import Actor
from rules.refusal import Refusal
from wasteland.accounts.lockout import RateLimitedAuthenticationForm, forget_failures
from wasteland.accounts.models import TAKEN, User
from web import rate_limits
from web.edit_forms import EditForm
from web.forms import Crispy


class SignUpForm(Crispy, forms.Form):
    username = UsernameField(
        label="Username",
        max_length=40,
        validators=[User.username_validator],
        error_messages={"invalid": "Use only letters, digits and @ . + - _ in a username, with no spaces."},
        help_text="You sign in with it. No spaces.",
    )
    display_name = forms.CharField(
        label="Shown to other players as",
        required=False,
        max_length=names.LONGEST,
        widget=forms.TextInput({"autocomplete": "name"}),
        help_text="Optional, and spaces are fine. Without it, they see your username.",
    )
    password = forms.CharField(
        strip=False,
        max_length=200,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text="At least 8 characters.",
    )

    limit = "sign-up"

    def __init__(self, data: Any, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.request = request

    def full_clean(self) -> None:
        """Past the rate limit, skip validation, so as not to reveal whether a name is taken or a password is right."""
        try:
            if self.is_bound:
                rate_limits.spend(self.request, self.limit)
        except Refusal as refusal:
            self._errors, self.cleaned_data = ErrorDict(), {}
            self.add_error(None, forms.ValidationError(refusal.detail, refusal.code))
        else:
            super().full_clean()

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if User.objects.named(username).exists():
            raise forms.ValidationError(TAKEN)
        return username

    def clean_display_name(self) -> str:
        return names.tidied(self.cleaned_data["display_name"])

    def save(self) -> User:
        try:
            with transaction.atomic():
                return User.objects.create_user(**self.cleaned_data)
        except IntegrityError:
            raise Refusal(TAKEN, field="username") from None


class SignInForm(Crispy, RateLimitedAuthenticationForm):
    error_messages = {**AuthenticationForm.error_messages, "invalid_login": "That name and password do not match."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = "Username"


class AccountForm(SignUpForm, EditForm):
    """Edits an account's details. For a guest, it sets a username and password, which makes a full account."""

    DETAILS = ("display_name", "email")

    email = forms.EmailField(label="E-mail", required=False, help_text="Optional, and only for resetting a password.")
    current_password = forms.CharField(
        required=False,
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
        help_text="Needed to change your e-mail address or password.",
    )

    field_order = ("username", "display_name", "email", "password")

    def __init__(self, data: Any, request: HttpRequest, user: User) -> None:
        super().__init__(data, request, initial={name: getattr(user, name) for name in self.DETAILS})
        self.user, self.is_guest = user, not user.has_usable_password()
        self.limit = "sign-up" if self.is_guest else "sign-in"
        del self.fields["current_password" if self.is_guest else "username"]
        if not self.is_guest:
            password = self.fields["password"]
            password.label, password.required = "New password", False
            password.help_text = "Leave it empty to keep yours."

    def _edits(self, name: str) -> bool:
        """Whether the request changes this field. One that it leaves out keeps its value."""
        return name in self.data and name in self.changed_data

    def _only_renames(self) -> bool:
        return "display_name" in self.data and not self.data.get("password") and not self._edits("email")

    def clean_display_name(self) -> str:
        name = super().clean_display_name()
        try:
            if name and self._edits("display_name"):
                names.require_free(self.user, name)
        except Refusal as refusal:
            raise forms.ValidationError(refusal.detail) from None
        return name

    def clean_current_password(self) -> None:
        typed = self.cleaned_data["current_password"]
        if not typed and not self._only_renames():
            raise forms.ValidationError(self.fields["current_password"].error_messages["required"], "required")
        if typed and not self.user.check_password(typed):
            raise forms.ValidationError("That is not your password.")

    @transaction.atomic
    def save(self) -> User:
        user, sent = self.user, self.cleaned_data
        user.username = sent.get("username", user.username)
        for name in filter(self._edits, self.DETAILS):
            setattr(user, name, sent[name])
        if sent["password"]:
            user.set_password(sent["password"])
            Token.objects.filter(user=user).delete()
        try:
            user.save()
        except IntegrityError:
            raise Refusal(TAKEN, field="username") from None
        if self.is_guest:
            end_guest_link(Actor(user))
        return user


class ClosingForm(Crispy, forms.Form):
    """Asks for the password, which a guest does not have."""

    current_password = forms.CharField(
        label="Your password", strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, data: Any, request: HttpRequest, user: User) -> None:
        super().__init__(data)
        self.request, self.user = request, user
        if not user.has_usable_password():
            del self.fields["current_password"]

    def clean_current_password(self) -> None:
        try:
            rate_limits.spend(self.request, "sign-in")
        except Refusal as refusal:
            self.add_error(None, forms.ValidationError(refusal.detail, refusal.code))
        else:
            if not self.user.check_password(self.cleaned_data["current_password"]):
                raise forms.ValidationError("That is not your password.")


class CrispyResetForm(Crispy, PasswordResetForm):
    pass


class CrispySetPasswordForm(Crispy, SetPasswordForm):  # type: ignore[type-arg]
    new_password1, new_password2 = SetPasswordForm.create_password_fields("New password", "The same again")
    new_password1.help_text, new_password2.help_text = "At least 8 characters.", ""

    def save(self, commit: bool = True) -> User:
        Token.objects.filter(user=self.user).delete()
        forget_failures(self.user)
        user: User = super().save(commit)
        return user
