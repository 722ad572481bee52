from django.contrib import admin
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LogoutView
from django.urls import URLPattern, URLResolver, include, path
from drf_spectacular.views import SpectacularAPIView

from wasteland import api, errors, frame, health, odds, views
from wasteland.accounts import api as accounts_api
from wasteland.accounts import settings_views
from wasteland.accounts import views as accounts
from wasteland.owner import admission
from wasteland.owner import api as owner_api
from wasteland.owner import urls as owner_urls
from web import live

api_patterns: list[URLPattern | URLResolver] = [
    path("accounts/", owner_api.SignUp.as_view(), name="accounts"),
    path("account/", accounts_api.Account.as_view(), name="account"),
    path("account/close/", accounts_api.AccountClosing.as_view(), name="account-close"),
    path("tokens/", accounts_api.Tokens.as_view(), name="tokens"),
    path("rolls/", api.Rolls.as_view(), name="rolls"),
    path("rulebook/", api.BuiltinRulebook.as_view(), name="rulebook"),
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("owner/", include(owner_urls.api_patterns)),
    path("ferals/", include("ferals.api.urls")),
    path("", include("campaigns.api_urls")),
]

urlpatterns = [
    path("", views.home, name="home"),
    path("health/", health.health, name="health"),
    path("live/", live.check, name="live-check"),
    path("live/frame/", live.frame, name="live-frame"),
    path("roll/", views.roll, name="roller"),
    path("odds/", odds.page, name="odds"),
    path("rulings/", views.rulings, name="rulings"),
    path("theme/", frame.set_theme, name="theme"),
    path("help/", views.help_page, name="help"),
    path("sign-up/", admission.sign_up, name="sign-up"),
    path("sign-in/", accounts.SignIn.as_view(), name="sign-in"),
    path("sign-out/", login_not_required(LogoutView.as_view()), name="sign-out"),
    path("account/", settings_views.account, name="account"),
    path("account/close/", settings_views.close, name="account-close"),
    path("password/reset/", settings_views.Reset.as_view(), name="password-reset"),
    path("password/reset/<uidb64>/<token>/", settings_views.ResetConfirm.as_view(), name="password-reset-confirm"),
    path("", include("wasteland.app.urls")),
    path("owner/", include("wasteland.owner.urls")),
    path("ferals/", include("ferals.urls")),
    path("", include("campaigns.urls")),
    path("api/v1/", include((api_patterns, "api"))),
    path("admin/", admin.site.urls),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = views.not_found
handler500 = errors.server_error
