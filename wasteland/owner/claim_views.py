from django import forms
from django.contrib import messages
from django.contrib.auth import authenticate, login
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from wasteland.accounts import receipts
from wasteland.accounts.forms import AccountForm, SignUpForm
from wasteland.accounts.models import User
from wasteland.owner import claims
from web.forms import posted, show_form, submit
from web.visitors import has_account


@login_not_required
@never_cache
def claim(request: HttpRequest, code: str) -> HttpResponse:
    """Only a POST uses the link, so a chat's preview of it does not."""
    if getattr(request.user, "is_superuser", False):
        return redirect("owner")
    form = _form(request)

    def account() -> User:
        receipts.issue(request)
        user = form.save() if isinstance(form, SignUpForm) else request.user
        assert isinstance(user, User)
        return user

    owner = submit(form, lambda: claims.use(code, account)) if claims.is_open(code) else None
    if owner := owner or _just_claimed(request):
        login(request, owner, backend="django.contrib.auth.backends.ModelBackend")
        messages.success(request, "You are the owner of this site.")
        return redirect("owner")
    if not claims.is_open(code):
        raise Http404(claims.GONE)
    return show_form(request, form, "owner/claim.html", title="Become the site's owner", button="Make me the owner")


def _form(request: HttpRequest) -> forms.Form:
    """An owner needs a password, so a stranger, a visitor or a guest makes an account on the way."""
    if not has_account(request.user):
        return SignUpForm(posted(request), request)
    assert isinstance(request.user, User)
    if request.user.has_usable_password():
        return forms.Form(posted(request))
    return AccountForm(posted(request), request, request.user)


def _just_claimed(request: HttpRequest) -> User | None:
    """On a double click, the second request finds the link used by the first."""
    if not receipts.exists(request):
        return None
    if "password" not in request.POST:
        return User.objects.filter(pk=request.user.pk or 0, is_superuser=True).first()
    return authenticate(request, username=request.POST.get("username", "").strip(), password=request.POST["password"])
