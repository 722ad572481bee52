from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.admin import UserAdmin

from wasteland.accounts.lockout import RateLimitedAuthenticationForm
from wasteland.accounts.models import User


class AdminSignInForm(RateLimitedAuthenticationForm, AdminAuthenticationForm):
    pass


@admin.register(User)
class AccountAdmin(UserAdmin):  # type: ignore[type-arg]
    list_display = ("username", "display_name", "email", "is_staff")
    list_filter = ("is_visitor", *UserAdmin.list_filter)
    search_fields = ("username", "folded_username", "display_name", "email")
    fieldsets = (
        (None, {"fields": ("username", "password", "display_name", "email")}),
        *(UserAdmin.fieldsets or ())[2:],
    )


admin.site.login_form = AdminSignInForm
