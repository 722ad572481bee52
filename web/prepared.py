"""Queries whose SQL is built once. On a busy page, building a query takes Django ten times as long as running it."""

import re
from collections.abc import Callable, Collection, Hashable, Iterator
from copy import copy
from datetime import UTC, datetime, timedelta
from functools import lru_cache, wraps
from itertools import count
from typing import Any, ParamSpec, TypeVar

from django.contrib.auth import get_user_model
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import EmptyResultSet
from django.core.signals import setting_changed
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import QuerySet

P = ParamSpec("P")
Row = TypeVar("Row")
Build = Callable[..., QuerySet[Any, Any]]

# The stand-ins count up from these, which no query has as constants of its own.
FIRST_ID, FIRST_TIME = 2_000_000_000, datetime(2999, 1, 1, tzinfo=UTC)
# A time or a date among the parameters, which SQLite is given as text.
TIME = re.compile(r"\d{4}-\d\d-\d\d")


def prepared(build: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """Turns a function that returns a query into one that returns its rows, which are read afresh at each call.

    `build` is called once, with a stand-in for each id, collection of ids, user and time among its arguments. So it can
    only put those into the query, and must not read the clock or the database. A collection's last id may be repeated.
    Other arguments, such as a flag or None, reach it as they are, and each value gets SQL of its own.
    """

    @wraps(build)
    def rows(*args: P.args, **options: P.kwargs) -> list[Row]:
        values: list[Any] = []
        shapes = tuple(_shape(each, values) for each in args)
        named = tuple((name, _shape(each, values)) for name, each in options.items())
        return _statement(build, shapes, named).rows(values)

    return rows


def _shape(argument: Any, values: list[Any]) -> tuple[str, Hashable]:
    """What the SQL depends on. The rest of the argument is added to `values`."""
    if type(argument) is int:
        values.append(argument)
        return "id", None
    if isinstance(argument, AbstractBaseUser):
        values.append(argument.pk)
        return "user", None
    if isinstance(argument, AnonymousUser):
        return "constant", AnonymousUser()
    if isinstance(argument, datetime):
        values.append(connection.ops.adapt_datetimefield_value(argument))
        return "time", None
    if isinstance(argument, Collection) and not isinstance(argument, str):
        ids = _padded(list(argument))
        values.extend(ids)
        return "ids", len(ids)
    return "constant", argument


def _padded(ids: list[int]) -> list[int]:
    """The last is repeated up to a power of two, or long lists of every length would crowd out all other SQL."""
    return ids + ids[-1:] * ((1 << (len(ids) - 1).bit_length()) - len(ids))


def _stand_in(shape: tuple[str, Any], places: Iterator[int]) -> Any:
    match shape:
        case "id", _:
            return FIRST_ID + next(places)
        case "user", _:
            return get_user_model()(pk=FIRST_ID + next(places))
        case "time", _:
            return FIRST_TIME + timedelta(microseconds=next(places))
        case "ids", length:
            return [FIRST_ID + next(places) for _ in range(length)]
    return shape[1]


class _Statement:
    def __init__(self, build: Build, shapes: tuple[Any, ...], named: tuple[Any, ...]) -> None:
        places = count()
        args = [_stand_in(shape, places) for shape in shapes]
        self.queryset = build(*args, **{name: _stand_in(shape, places) for name, shape in named})
        self.compiler = self.queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        try:
            self.sql, self.params = self.compiler.as_sql()
        except EmptyResultSet:
            self.sql, self.params = "", ()
        self.converters = self.compiler.get_converters([each[0] for each in self.compiler.select])
        known: dict[Any, int] = {}
        for place in range(next(places)):
            time = connection.ops.adapt_datetimefield_value(FIRST_TIME + timedelta(microseconds=place))
            known[FIRST_ID + place] = known[time] = place
        # For each parameter of the SQL, which of a call's values it takes. None for a constant.
        self.places = [known.get(each) if isinstance(each, int | str | datetime) else None for each in self.params]
        if any(at is None and TIME.match(str(each)) for each, at in zip(self.params, self.places, strict=True)):
            raise TypeError(f"{build.__qualname__} would keep a time in its SQL. Work it out first, and pass it in.")

    def rows(self, values: list[Any]) -> list[Any]:
        if not self.sql:
            return []
        params = [each if at is None else values[at] for each, at in zip(self.params, self.places, strict=True)]
        with connection.cursor() as cursor:
            cursor.execute(self.sql, params)
            found = [row[: self.compiler.col_count] for row in cursor.fetchall()]
        if not found:
            return []
        # Django turns these into models or values as usual. It works on copies, since threads share a statement.
        compiler, queryset = copy(self.compiler), self.queryset.all()
        vars(compiler).update(
            connection=connections[DEFAULT_DB_ALIAS],
            execute_sql=lambda *_, **__: [found],
            get_converters=lambda _: self.converters,
        )
        vars(queryset.query).update(get_compiler=lambda *_, **__: compiler)
        return list(queryset)


_statement = lru_cache(maxsize=500)(_Statement)
setting_changed.connect(lambda **_: _statement.cache_clear(), weak=False)
