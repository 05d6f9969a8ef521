"""Calling the API in this process."""

import json

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from accounts.authentication import BACKEND
from accounts.commands import add_device, add_stablemaster, issue_token
from tests.support.remote import Api, full_path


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
            self.client.force_login(user, BACKEND)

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
