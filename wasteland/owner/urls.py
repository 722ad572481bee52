from django.urls import path

from wasteland.owner import api, claim_views, views

urlpatterns = [
    path("", views.overview, name="owner"),
    path("claim/<slug:code>/", claim_views.claim, name="owner-claim"),
    path("verify/", views.verify, name="owner-verify"),
    path("backups/", views.backups, name="owner-backups"),
    path("accounts/", views.accounts, name="owner-accounts"),
    path("accounts/<int:pk>/reset/", views.reset_link, name="owner-reset"),
    path("sign-up/", views.admission, name="owner-admission"),
    path("invite/", views.replace_invitation, name="owner-invite"),
    path("time-zone/", views.time_zone, name="owner-time-zone"),
]

api_patterns = [
    path("", api.Overview.as_view(), name="owner"),
    path("claim/", api.Claiming.as_view(), name="owner-claim"),
    path("verify/", api.Verifying.as_view(), name="owner-verify"),
    path("backup/", api.Backup.as_view(), name="owner-backup"),
    path("accounts/", api.AccountList.as_view(), name="owner-accounts"),
    path("accounts/<int:pk>/reset-link/", api.ResetLink.as_view(), name="owner-reset"),
    path("invite/", api.Invite.as_view(), name="owner-invite"),
]
