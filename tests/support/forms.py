"""A real server's forms, filled in as a browser would, without the browser."""

import httpx

from tests.support.server import PASSWORD


def visitor(url, **options):
    return httpx.Client(base_url=url, timeout=60, trust_env=False, **options)


def submit(client, path, /, **fields):
    if "ponyland_csrf" not in client.cookies:
        client.get(path)
    return client.post(
        path, data={**fields, "csrfmiddlewaretoken": client.cookies["ponyland_csrf"]}
    )


def sign_in(client, name="Host", password=PASSWORD):
    return submit(client, "/sign-in/", username=name, password=password)
