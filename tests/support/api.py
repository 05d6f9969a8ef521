"""One way to call the API, in this process or on a real server."""

import json

import httpx
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from accounts.commands import add_device, add_stablemaster, issue_token


class Api:
    """`get`, `post`, `patch` and `delete` expect success, and return the JSON."""

    def send(self, method, path, body=None, headers=None, files=None):
        """The raw response. A path without a leading slash is under /api/v1/."""
        raise NotImplementedError

    def ok(self, method, path, body=None, **options):
        response = self.send(method, path, body, **options)
        assert response.status_code < 300, (method, path, response.status_code, response.content)
        return response.json()

    def get(self, path):
        return self.ok("GET", path)

    def results(self, path):
        return self.get(path)["results"]

    def post(self, path, /, **body):
        return self.ok("POST", path, body)

    def patch(self, path, /, **body):
        return self.ok("PATCH", path, body)

    def delete(self, path):
        return self.ok("DELETE", path)

    def refusal(self, path, /, method="POST", **body):
        """The status and code of a request that should fail."""
        response = self.send(method, path, body)
        assert response.status_code >= 400, (path, response.content)
        assert response.json()["detail"]
        return response.status_code, response.json()["code"]


def full_path(path):
    return path if path.startswith(("/", "http")) else f"/api/v1/{path}"


def content_of(response):
    return b"".join(response) if getattr(response, "streaming", False) else response.content


class LocalApi(Api):
    """Django's test client. It sends a token to the API, and a cookie to pages."""

    def __init__(self, user=None):
        self.user = user
        self.client = Client()
        self.token = None
        if user:
            self.token = issue_token(user.pk, "tests")[1]
            self.client.force_login(user, "django.contrib.auth.backends.ModelBackend")

    @classmethod
    def stablemaster(cls, name, password=None):
        return cls(add_stablemaster(name, password))

    @classmethod
    def device(cls):
        return cls(add_device())

    def send(self, method, path, body=None, headers=None, files=None):
        """`files` maps a field to (file name, bytes)."""
        path, headers = full_path(path), dict(headers or {})
        if self.token and "/api/" in path:
            headers.setdefault("Authorization", f"Token {self.token}")
        if files:
            uploads = {field: SimpleUploadedFile(*file) for field, file in files.items()}
            return self.client.post(path, {**(body or {}), **uploads}, headers=headers)
        data = "" if body is None or method == "GET" else json.dumps(body)
        return self.client.generic(method, path, data, "application/json", headers=headers)

    def page(self, path):
        response = self.send("GET", path)
        assert response.status_code == 200, (path, response.status_code)
        return content_of(response).decode()


class RemoteApi(Api):
    def __init__(self, url, token):
        self.token = token
        headers = {"Authorization": f"Token {token}"}
        self.client = httpx.Client(base_url=url, headers=headers, timeout=60, trust_env=False)

    def send(self, method, path, body=None, headers=None, files=None):
        content = {"data": body, "files": files} if files else {"json": body}
        return self.client.request(method, full_path(path), headers=headers, **content)
