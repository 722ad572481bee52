from django.urls import path
from django.views.generic import TemplateView

from wasteland import urls

urlpatterns = [*urls.urlpatterns, path("empty/", TemplateView.as_view(template_name="base.html"))]
