from django.db import OperationalError, connection


def test_a_server_is_healthy_only_while_it_reaches_its_database(client, db):
    def unreachable(*query):
        raise OperationalError("connection refused")

    assert client.get("/health/").json() == {"status": "ok"}
    with connection.execute_wrapper(unreachable):
        response = client.get("/health/")
    assert (response.status_code, response.json()) == (503, {"status": "no-database"})
