from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.admin import UserAdmin

from wasteland.accounts.lockout import ShowsLimits
from wasteland.accounts.models import User


class AdminSignInForm(ShowsLimits, AdminAuthenticationForm):
    pass


admin.site.login_form = AdminSignInForm
admin.site.register(User, UserAdmin)
