"""The table's part of the API. Open tables are kept here, so that a request need not carry one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from roller import GAMES
from roller.dice.sources import RandomDice, TypedDice
from roller.errors import InputError, excerpt
from roller.locales import Words
from roller.rules import answers, switches
from roller.rules.arguments import Arguments, read_faces
from roller.table import files, markup, story
from roller.table.codec import MisfitError, encode
from roller.table.decide import decide, preview
from roller.table.events import Event
from roller.table.game import game_named, words_for
from roller.table.session import Session, entry
from roller.table.state import Table

_MOST_OPEN = 8
_sessions: dict[str, Session] = {}


@dataclass
class _Request:
    fields: Arguments
    args: Arguments
    words: Words

    def speak_of(self, game: str) -> None:
        self.words = words_for(game, self.words.language)

    def session(self) -> Session:
        if not (session := _sessions.get(self.args.text("table"))):
            raise InputError("not-open")
        self.speak_of(session.table.game)
        return session

    def events(self, session: Session) -> list[Event]:
        return files.read_events(self.args.raw("events"), session.table.game)


def answer(name: str, fields: Arguments, language: str) -> dict[str, Any]:
    request = _Request(fields, Arguments(None), Words(language, "table"))
    try:
        if name not in ACTIONS:
            raise InputError("unknown-action", name=excerpt(f"table.{name}"))
        run, takes = ACTIONS[name]
        request.args = Arguments(fields.raw("args"))
        # Before anything is done, so that a refused request has changed nothing.
        for given, known in ((fields, "dice rules"), (request.args, takes)):
            for one in known.split():
                given.given(one)
            given.finish()
        return {"ok": True, **run(request)}
    except (InputError, MisfitError) as error:
        cause = error.as_input_error() if isinstance(error, MisfitError) else error
        return {"ok": False, "error": answers.error(cause, request.words)}


def _new(request: _Request) -> dict[str, Any]:
    game = request.args.choice("game", GAMES)
    chosen = switches.read(request.fields.raw("rules"))
    scene = game_named(game).scene(
        name=request.args.text("name", Words(request.words.language, game)("game.short")),
        switches={name: chosen[name] for name in switches.of_game(game)},
    )
    return {"state": files.write_state(Table(game=game, scene=scene, fighters={}))}


def _open(request: _Request) -> dict[str, Any]:
    key, session = request.args.text("table"), Session(files.read_state(request.args.raw("state")))
    _sessions.pop(key, None)
    _sessions[key] = session
    if len(_sessions) > _MOST_OPEN:
        del _sessions[next(iter(_sessions))]
    return request.session().news(request.words)


def _form(request: _Request) -> dict[str, Any]:
    table, args = request.session().table, request.args
    return preview(table, args.text("command"), args.raw("values"), request.words)


def _act(request: _Request) -> dict[str, Any]:
    session, args = request.session(), request.args
    faces = read_faces(request.fields.given("dice"))
    dice = RandomDice() if faces is None else TypedDice(faces)
    event = decide(session.table, args.text("command"), args.raw("values"), dice, request.words)
    session.move([event])
    return {
        "event": encode(event),
        "entry": entry(event, request.words),
        **session.news(request.words),
    }


def _move(request: _Request, *, back: bool) -> dict[str, Any]:
    session = request.session()
    session.move(request.events(session), back=back)
    return session.news(request.words)


def _tell(request: _Request) -> dict[str, Any]:
    return {"entries": [entry(event, request.words) for event in request.events(request.session())]}


def _post(request: _Request) -> dict[str, Any]:
    session, args = request.session(), request.args
    style = markup.STYLES[args.choice("style", markup.STYLES, "text")]
    options = {"hide": args.flag("hide", default=True), "ending": args.flag("ending")}
    sections = story.post(session.table, request.events(session), request.words, **options)
    return markup.write(sections, style)


def _import(request: _Request) -> dict[str, Any]:
    text = request.args.given("text")
    if not isinstance(text, str):
        raise InputError("not-text", field="text")
    return {"state": files.write_state(files.read_file(text))}


#: Each with the arguments that it takes.
ACTIONS: dict[str, tuple[Callable[[_Request], dict[str, Any]], str]] = {
    "new": (_new, "game name"),
    "open": (_open, "table state"),
    "form": (_form, "table command values"),
    "act": (_act, "table command values"),
    "undo": (lambda request: _move(request, back=True), "table events"),
    "redo": (lambda request: _move(request, back=False), "table events"),
    "tell": (_tell, "table events"),
    "post": (_post, "table events style hide ending"),
    "import": (_import, "text"),
}
