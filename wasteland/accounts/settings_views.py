"""The pages for editing or closing an account, making a guest into one, and resetting a password."""

import logging
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout, update_session_auth_hash
from django.contrib.auth import views as auth
from django.core import mail
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy

from rules.refusal import Refusal
from wasteland.accounts import closing, receipts
from wasteland.accounts.forms import AccountForm, ClosingForm, CrispyResetForm, CrispySetPasswordForm
from wasteland.accounts.models import User
from web import rate_limits
from web.forms import posted, show_form, submit

logger = logging.getLogger(__name__)
ASK_THE_HOST = (
    "Ask its owner for a reset link, which they find under Your site in their menu. "
    "If you are the owner, make a folder called “reset” beside the Start file, and double-click that file again. "
    "In a terminal, type: wasteland changepassword YOUR-USERNAME"
)


def account(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    if receipts.exists(request):
        return redirect("home")
    is_guest = not request.user.has_usable_password()
    form = AccountForm(posted(request), request, request.user)
    if user := submit(form, form.save):
        receipts.issue(request)
        update_session_auth_hash(request, user)
        messages.success(request, "Your account is saved.")
        return redirect("home")
    title = "Make an account" if is_guest else "Your account"
    guests_lead = "You keep your crews and legacies, and your guest link stops working."
    lead = guests_lead if is_guest else f"You sign in as {request.user.username}."
    return show_form(request, form, "site/account.html", title=title, lead=lead, button="Save")


def close(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    form = ClosingForm(posted(request), request, user)
    if submit(form, lambda: closing.close_account(user)):
        logout(request)
        messages.success(request, "Your account is closed.")
        return redirect("home")
    return show_form(request, form, "site/close_account.html", plan=closing.plan(user), shown_as=closing.SHOWN_AS)


class Reset(auth.PasswordResetView):
    form_class = CrispyResetForm
    template_name = "web/form.html"
    email_template_name = "site/reset_mail.txt"
    title = "Reset your password"
    extra_context = {"lead": "We will send a link to the address on your account.", "button": "Send the link"}
    success_url = reverse_lazy("sign-in")

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return super().get(request, *args, **kwargs) if settings.MAIL_CONFIGURED else self._no_mail_page()

    def form_valid(self, form: Any) -> HttpResponse:
        if not settings.MAIL_CONFIGURED:
            return self._no_mail_page()
        try:
            rate_limits.spend(self.request, "reset")
            rate_limits.spend(self.request, "reset-mail", form.cleaned_data["email"].casefold())
        except Refusal as refusal:
            form.add_error(None, refusal.detail)
            return self.form_invalid(form)
        if not _mail_server_answers():
            form.add_error(None, f"This site cannot send e-mail just now. {ASK_THE_HOST}")
            return self.render_to_response(self.get_context_data(form=form), status=503)
        messages.success(self.request, "If an account has that address, the link is on its way.")
        return super().form_valid(form) if receipts.issue(self.request) else redirect("sign-in")

    def _no_mail_page(self) -> HttpResponse:
        detail = f"This site sends no e-mail. {ASK_THE_HOST}"
        return render(self.request, "web/refused.html", {"title": self.title, "detail": detail})


def _mail_server_answers() -> bool:
    """Checked even for an unknown address, so that a mail error does not reveal which addresses have an account."""
    try:
        with mail.get_connection():
            return True
    except OSError as error:
        logger.error("No password reset was sent, since the mail server in EMAIL_URL failed: %s", error)
        return False


class ResetConfirm(auth.PasswordResetConfirmView):
    form_class = CrispySetPasswordForm
    template_name = "site/reset_confirm.html"
    success_url = reverse_lazy("sign-in")

    def form_valid(self, form: Any) -> HttpResponse:
        receipts.issue(self.request)
        messages.success(self.request, f"Your new password is set. Sign in with it, as {form.user.username}.")
        return super().form_valid(form)

    def render_to_response(self, *args: Any, **kwargs: Any) -> HttpResponse:
        """On a double click, the first request has used up the link. Redirect the second, and show no error."""
        return redirect("sign-in") if receipts.exists(self.request) else super().render_to_response(*args, **kwargs)
