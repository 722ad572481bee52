from django.urls import path

from wasteland.app import views

urlpatterns = [
    path("manifest.webmanifest", views.manifest, name="app-manifest"),
    # A service worker serves only the addresses below its own.
    path("worker.js", views.worker, name="app-worker"),
    path("app/icon-<int:size>.png", views.icon, name="app-icon"),
    path("app/pages/", views.pages, name="app-pages"),
    path("offline/", views.offline, name="offline"),
]
