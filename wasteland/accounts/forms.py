from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm, UsernameField
from django.contrib.auth.password_validation import validate_password
from django.db import IntegrityError, transaction

from campaigns.pages import Crispy
from rules.refusal import Refusal
from wasteland.accounts.models import User

TAKEN = "That name is taken. Pick another, or sign in."


class SignUpForm(Crispy, forms.Form):
    username = UsernameField(
        label="Name",
        max_length=40,
        validators=[User.username_validator],
        error_messages={"invalid": "Use only letters, digits and @ . + - _ in a name, with no spaces."},
        help_text="The other players will see it. No spaces.",
    )
    password = forms.CharField(
        strip=False,
        max_length=200,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text="At least 8 characters.",
    )

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if User.objects.filter(username__iexact=username).exists():
            raise forms.ValidationError(TAKEN)
        return username

    def save(self) -> User:
        try:
            with transaction.atomic():
                return User.objects.create_user(**self.cleaned_data)
        except IntegrityError:
            raise Refusal(TAKEN, field="username") from None


class SignInForm(Crispy, AuthenticationForm):
    error_messages = {**AuthenticationForm.error_messages, "invalid_login": "That name and password do not match."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = "Name"
