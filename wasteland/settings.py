"""One settings file. What differs between sites comes from the environment; see docs/hosts/running.md."""

import os
from datetime import timedelta
from pathlib import Path

import django_stubs_ext
import environ
import font_fjallaone
import font_source_sans_pro
from csp.constants import NONE, SELF

from wasteland import datadir, mail

django_stubs_ext.monkeypatch()
env = environ.Env()

PACKAGE = Path(__file__).resolve().parent
# A checkout keeps templates and static files beside the packages; a wheel carries them inside this one.
ASSETS = PACKAGE.parent if (PACKAGE.parent / "manage.py").exists() else PACKAGE
DATA_DIR = datadir.prepare()

DEBUG = env.bool("WASTELAND_DEBUG", default=False)
SECRET_KEY = env.str("WASTELAND_SECRET_KEY", default="") or datadir.secret_key(DATA_DIR)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.list("WASTELAND_HOSTS", default=[])]
# `serve --lan` sets this to the address at which phones find the site.
LAN_ORIGIN = env.str("WASTELAND_LAN_ORIGIN", default="")
TIME_ZONE = env.str("WASTELAND_TIME_ZONE", default="UTC")
LANGUAGE_CODE = "en-gb"
USE_I18N = False

# How many proxies in front of the site append to X-Forwarded-For. With none, the header is ignored.
PROXIES = env.int("WASTELAND_PROXIES", default=0)
if env.bool("WASTELAND_HTTPS", default=False):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    # A proxy's health check calls each server directly, over plain HTTP.
    SECURE_REDIRECT_EXEMPT = [r"^health/$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "wasteland",
    "wasteland.accounts",
    "wasteland.owner",
    "ferals",
    "campaigns",
    "rosters",
    "rules",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "wasteland.assets.UsedStaticFilesConfig",
    "axes",
    "bootstrap",
    "crispy_bootstrap5",
    "crispy_forms",
    "django_htmx",
    "django_tasks_db",
    "drf_spectacular",
    "rest_framework",
    "rest_framework.authtoken",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    # Before all that set a cookie.
    "wasteland.app.middleware.KeptPageMiddleware",
    # Before SessionMiddleware, so that a cookie which cannot be stored is dropped before it is read.
    "web.middleware.SafeTextMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "web.middleware.SlashMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "web.outbox.OutboxMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "wasteland.accounts.visitors.middleware.VisitorMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "campaigns.core.time_zones.middleware",
    "campaigns.mistakes.undo_offer.UndoOfferMiddleware",
    "campaigns.core.double_clicks.DoubleClickMiddleware",
    "web.middleware.RefusalMiddleware",
    "web.rate_limits.RetryAfterMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "wasteland.urls"
WSGI_APPLICATION = "wasteland.wsgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

if env.str("DATABASE_URL", default=""):
    DATABASES = {"default": env.db()}
else:
    DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "ledger.sqlite3"}}
DATABASES["default"] |= {"CONN_MAX_AGE": 60, "CONN_HEALTH_CHECKS": True}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # SQLite ignores `select_for_update`. IMMEDIATE locks the database as a transaction opens, which serves instead.
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA journal_mode=WAL",
    }

# Both hold only derived data, under keys that change with the content. Servers need not share them or keep them.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "TIMEOUT": None,
        "OPTIONS": {"MAX_ENTRIES": 3000},
    },
    "pdfs": {
        "BACKEND": "web.file_cache.FileCache",
        "LOCATION": DATA_DIR / "pdfs",
        "TIMEOUT": None,
        "OPTIONS": {"MAX_ENTRIES": 1000},
    },
    "habits": {
        "BACKEND": "web.file_cache.FileCache",
        "LOCATION": DATA_DIR / "pdfs" / "habits",
        "TIMEOUT": None,
    },
}
# The same in all of a server's processes, and new at each start, since the code may have changed.
RUN_ID = os.environ.setdefault("WASTELAND_RUN_ID", os.urandom(8).hex())

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "web.tags",
                "campaigns.announcements.tags",
                "campaigns.coach.tags",
                "campaigns.codex.tags",
                "campaigns.codex.term_tags",
                "campaigns.crews.tags",
                "campaigns.identity.tags",
                "campaigns.nights.tags",
                "campaigns.notices.tags",
                "campaigns.seasons.tags",
                "campaigns.press.tags",
                "campaigns.steps.tags",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "wasteland.frame.context",
                "wasteland.accounts.visitors.limits.context",
            ],
        },
    }
]
# What every signed-in page watches. `web` knows no league, so it is named here.
LIVE_NOTICES = "campaigns.core.watches.notices"
CRISPY_TEMPLATE_PACK = CRISPY_ALLOWED_TEMPLATE_PACKS = "bootstrap5"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [
    ASSETS / "static",
    ("fonts", font_fjallaone.font_directory),
    ("fonts", font_source_sans_pro.font_directory),
]
STATICFILES_FINDERS = ["wasteland.assets.Finder", "django.contrib.staticfiles.finders.AppDirectoriesFinder"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "wasteland.assets.HashedStorage"},
}
# `serve` collects the files before it starts its workers. Under another server, wasteland.wsgi does.
STATIC_COLLECTED = env.bool("WASTELAND_STATIC_COLLECTED", default=False)
WHITENOISE_USE_FINDERS = DEBUG or not STATIC_COLLECTED

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "wasteland.accounts.lockout.CountingBackend",
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
# Whether people without an account can build lists and see the sample league.
VISITORS = env.bool("WASTELAND_VISITORS", default=True)
CSRF_FAILURE_VIEW = "wasteland.views.stale_form"
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
# Long enough to stay signed in between league nights, which can be a month apart.
SESSION_COOKIE_AGE = 120 * 24 * 3600

# A club shares one IP address, so a lock-out is for one username at one address, and it expires.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "wasteland.accounts.lockout.username"
AXES_CLIENT_IP_CALLABLE = "web.rate_limits.client_address"
AXES_LOCKOUT_CALLABLE = "wasteland.accounts.lockout.response"
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_VERBOSE = False

# An uploaded crew file, of up to 2 MB, is posted again from its preview page as a form field.
DATA_UPLOAD_MAX_MEMORY_SIZE = 4_000_000
# Copying a crew in from paper sends some 25 values for each model, the dead included.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 50_000
TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend"}}
DISCORD_ORIGINS = [
    f"https://{host}" for host in ("discord.com", "discordapp.com", "ptb.discord.com", "canary.discord.com")
]

# Password reset by e-mail is offered only where this is set.
MAIL_CONFIGURED = bool(env.str("EMAIL_URL", default=""))
if MAIL_CONFIGURED:
    globals().update(mail.settings_for(env.str("EMAIL_URL")))
DEFAULT_FROM_EMAIL = env.str("WASTELAND_MAIL_FROM", default="ledger@localhost")

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "rest_framework.authentication.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": [
        "web.api.parsers.ShallowJSONParser",
        "web.api.parsers.StorableFormParser",
        "web.api.parsers.StorableMultiPartParser",
    ],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "rest_framework.pagination.PageNumberPagination",
    "DEFAULT_SCHEMA_CLASS": "web.api.schema.LedgerSchema",
    "EXCEPTION_HANDLER": "web.api.errors.handle",
    "PAGE_SIZE": 50,
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Wasteland Ledger",
    "DESCRIPTION": "An unofficial campaign manager for Fallout: Factions.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    # Without the default hook, since enumerations may grow: they are described in place, with no types of their own.
    "POSTPROCESSING_HOOKS": ["web.api.schema.spell_nullable"],
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler", "level": "WARNING"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"level": "ERROR", "handlers": []}, "fontTools": {"level": "ERROR"}},
}
