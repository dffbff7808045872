"""The server's routes. It solves nothing itself: questions go to `Workers`."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Mount, Route

from headjudge.core.errors import Refusal
from headjudge.magic.reports import drawing
from headjudge.web import card_search, card_texts, duel_search, menus
from headjudge.web.guard import Guard, refused
from headjudge.web.requests import QUESTIONS, Asked, Job
from headjudge.web.workers import Workers

_STATIC = Path(__file__).with_name("static")
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def create_app(time_limit: float, secret: str | None = None) -> Starlette:
    """With a `secret`, every route lies under it."""
    workers = Workers()

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        await workers.have_one_ready()
        yield
        await workers.close()

    async def ask(request: Request) -> Response:
        """Answer in lines of JSON: any `progress`, then `answer` or `problems`."""
        question = request.path_params["question"]
        if question not in QUESTIONS:
            return refused(404, "there is no such question")
        try:
            asked = Asked.model_validate_json(await request.body())
        except ValidationError as error:
            fault = error.errors()[0]
            place = "".join(f"{step}: " for step in fault["loc"])
            return refused(400, f"the request is not understood: {place:.100}{fault['msg']}")
        except ClientDisconnect:
            return refused(400, "the request was cut short")
        job = Job(question=question, asked=asked, seconds=time_limit)
        return StreamingResponse(workers.lines(job), media_type="application/x-ndjson")

    routes = [
        Route("/api/menus", _menus),
        Route("/api/cards", _cards),
        Route("/api/card", _card),
        Route("/api/{question}", ask, methods=["POST"]),
        Route("/{name:path}", _page_file),
    ]
    return Starlette(
        routes=[Mount(f"/{secret}", routes=routes)] if secret else routes,
        middleware=[Middleware(Guard, secret)],
        lifespan=lifespan,
    )


def _menus(_: Request) -> Response:
    return JSONResponse({"answer": menus.menus()})


def _cards(request: Request) -> Response:
    searching = duel_search if request.query_params.get("game") == "yugioh" else card_search
    return _looked_up(searching.search, request)


def _card(request: Request) -> Response:
    return _looked_up(card_texts.faces, request)


def _looked_up(look_up: Callable[[str], list[Any]], request: Request) -> Response:
    try:
        return JSONResponse({"answer": look_up(request.query_params.get("q", ""))})
    except Refusal as refusal:
        return refused(500, str(refusal))


async def _page_file(request: Request) -> Response:
    found = _page_files().get(request.path_params["name"] or "index.html")
    return Response(found[0], media_type=found[1]) if found else refused(404, "no such page")


@cache
def _page_files() -> dict[str, tuple[bytes, str]]:
    """Read the page whole, so that a request's path is only ever a key."""
    files = {
        path.relative_to(_STATIC).as_posix(): (path.read_bytes(), _TYPES[path.suffix])
        for path in _STATIC.rglob("*")
        if path.suffix in _TYPES
    }
    return files | {"css/drawing.css": (drawing.stylesheet().encode(), _TYPES[".css"])}
