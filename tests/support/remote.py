"""One way to call the API, and its form for a real server. It needs no Django."""

import httpx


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


class RemoteApi(Api):
    def __init__(self, url, token):
        self.token = token
        headers = {"Authorization": f"Token {token}"}
        self.client = httpx.Client(base_url=url, headers=headers, timeout=60, trust_env=False)

    def send(self, method, path, body=None, headers=None, files=None):
        content = {"data": body, "files": files} if files else {"json": body}
        return self.client.request(method, full_path(path), headers=headers, **content)
