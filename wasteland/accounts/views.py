from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme

from campaigns.pages import posted, show_form, submit
from wasteland.accounts.forms import SignInForm, SignUpForm


@login_not_required
def sign_up(request: HttpRequest) -> HttpResponse:
    form = SignUpForm(posted(request), request)
    if user := submit(form, form.save):
        login(request, user, backend="django.contrib.auth.backends.ModelBackend")
        onward = request.GET.get("next", "")
        return redirect(onward if onward.startswith("/") and url_has_allowed_host_and_scheme(onward, None) else "home")
    return show_form(request, form, "site/sign_up.html")


class SignIn(LoginView):
    form_class = SignInForm
    template_name = "site/sign_in.html"
