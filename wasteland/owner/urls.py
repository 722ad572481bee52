from django.urls import path

from wasteland.owner import claim_views

urlpatterns = [
    path("claim/<slug:code>/", claim_views.claim, name="owner-claim"),
]
