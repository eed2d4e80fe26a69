"""The bundles and pictures."""

from typing import Any

from starlette.responses import Response
from starlette.staticfiles import StaticFiles


class HashedFiles(StaticFiles):
    """A file's name changes with its content, so browsers may keep it for good."""

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response
