"""Every command, played to a result in a crowd's server whose main channel has a saga."""

from typing import Any, NamedTuple

from benchmarks.giants import GM, user
from benchmarks.payloads import Upload, User
from benchmarks.visitor import NoResult, Visitor

_TOTALS = {"offense": "Soldier + Stringtech", "defense": "Spy + Nanotech", "send": True}
_PROBLEM: dict[str, Any] = {"description": "The east gate", "category": "Obstacle", "difficulty": 9}


class Member(NamedTuple):
    id: int
    hero: str


class Cast(NamedTuple):
    veteran: Member
    """Has many games, and is forgotten at the end."""
    ana: Member
    """She and the others are in the saga, and in no fight."""
    ben: Member
    cleo: Member
    formats: tuple[str, ...]
    """In which they export the saga, which takes seconds each."""

    @property
    def problems(self) -> list[str]:
        """Four open ones that no other cast has."""
        return [str(8 * (self.ana.id % 10) + number) for number in (4, 6, 8, 10)]

    @classmethod
    def of(cls, *players: int, formats: tuple[str, ...]) -> "Cast":
        veteran, ana, ben, cleo = (Member(user(player), f"Hero {player}") for player in players)
        return cls(veteran, ana, ben, cleo, formats)


async def tour(visitor: Visitor, cast: Cast) -> None:
    """It leaves the event running, so that another cast can follow."""
    parts = (_event, _corrections, _ending, _duels, _skirmishes, _tasks, _secrets, _conflicts)
    for part in (*parts, _upkeep, _characters, _between_events, _general):
        await part(visitor, cast)
    if left_out := visitor.left_out():
        raise NoResult(f"The tour leaves out: {', '.join(left_out)}")


async def _event(v: Visitor, cast: Cast) -> None:
    ana, ben, cleo = cast.ana, cast.ben, cast.cleo
    for view in ("event status", "round status", "problem list", "renown top"):
        await v.look(ana.id, view)
    await v.look(ana.id, "problem show", problem="2")
    await v.look(ana.id, "renown show", character=ana.hero)
    await v.look(ana.id, "odds", problem="2", character=ana.hero)
    near, *spare = cast.problems
    for problem in spare:  # the event is full
        await v.do(GM, "problem remove", problem=problem, confirm=True)
    await v.do(GM, "problem add", **_PROBLEM)
    await v.do(ana.id, "newproblem", **_PROBLEM)
    await v.do(GM, "problem edit", problem=near, difficulty=14)  # just out of reach
    while "Near miss" not in str(
        (await v.ask(ben.id, "attempt", problem=near, skill="Speed")).messages[-1].body
    ):
        await v.do(GM, "undo")
    await v.do(ana.id, "attempt", problem=near, skill="Speed", story="Over the rooftops")
    await v.do(cleo.id, "attempt", problem="2", skill="Leap", heroism=True)  # always a Crisis
    await v.do(ana.id, "post", text="She *waits* on the wall. " * 240, character=ana.hero)
    await v.do(ana.id, "drafts")
    await v.do(ben.id, "event leave")
    await v.do(ben.id, "event join")
    await v.do(ana.id, "event reminders", pings="off")
    await v.do(GM, "round close")
    await v.do(GM, "undo")


async def _corrections(v: Visitor, cast: Cast) -> None:
    ana, ben = cast.ana, cast.ben
    latest = (await v.suggest(GM, "event void", "attempt", ana.hero)).choices[0]
    await v.do(GM, "event void", attempt=latest, confirm=True)
    await v.do(ana.id, "character edit", character=ana.hero, skills="Climbing C (Hazard)")
    await v.do(GM, "event refresh", character=ana.hero)
    await v.do(GM, "renown adjust", character=ana.hero, amount=3, reason="A fine post")
    await v.do(GM, "event gm", member=User(ben.id), role="co-GM")
    await v.do(GM, "event gm", member=User(ben.id), role="none")
    await v.do(GM, "event edit", premise=f"{ana.hero} holds the wall", round_length="4 days")
    await v.do(GM, "round extend", by="1 day")
    await v.do(GM, "event pause")
    await v.do(GM, "event resume")
    await v.do(GM, "event outcome", rank="A", text=f"{ana.hero} is crowned")


async def _ending(v: Visitor, cast: Cast) -> None:
    ana = cast.ana
    await v.do(GM, "event end")
    saga = (await v.suggest(GM, "event status", "game", "siege")).choices[0]
    await v.do(cast.cleo.id, "event consequence", text="A scar", game=saga)
    for view in ("event status", "history", "verify"):
        await v.look(ana.id, view, game=saga)
    for who, format_ in zip((ana.id, GM), cast.formats, strict=False):
        await v.do(who, "export", game=saga, format=format_)
    await v.do(GM, "event epilogue", text="The wall stands", rank="A", game=saga)
    await v.look(ana.id, "event list")
    await v.do(GM, "event start", title="The next day", like=saga, starts="tomorrow")
    await v.do(GM, "event cancel")
    for _ in ("the epilogue", "the consequence", "the end"):
        await v.do(GM, "undo", game=saga)


async def _duels(v: Visitor, cast: Cast) -> None:
    ana, ben, cleo = cast.ana, cast.ben, cast.cleo
    await v.do(ana.id, "fight", opponent=User(ben.id))
    await v.do(ben.id, "duel decline")
    await v.do(ana.id, "fight", opponent=User(ben.id), open=True)
    await v.do(ben.id, "duel accept")
    await v.do(cleo.id, "duel join")
    await v.do(ana.id, "duel begin")
    await v.do(GM, "duel end", game=v.latest_game())
    await v.do(ana.id, "fight", opponent=User(ben.id))
    await v.do(ben.id, "duel accept")
    for answer in ("duel noeffect", "duel take"):
        await v.do(ana.id, "duel act", intent="A feint")
        await v.do(ben.id, "duel act")
        words = {"clue" if answer == "duel noeffect" else "description": "Cold iron"}
        hit = await _either(v, (ana, ben), answer, words)
        if "clue" in words:
            await v.do((ben if hit is ana else ana).id, "duel clue")
    await v.look(ana.id, "duel status")
    await v.look(ana.id, "duel record", character=cast.veteran.hero)
    await v.do(ana.id, "duel draw")
    await v.do(ana.id, "duel act")
    await v.do(GM, "duel skip", game=v.latest_game())
    await v.do(ana.id, "fight", opponent=User(ben.id))
    await v.do(ben.id, "duel accept")
    await v.do(ben.id, "duel yield")


async def _either(
    v: Visitor, pair: tuple[Member, Member], name: str, options: dict[str, str]
) -> Member:
    """The dice decide whose move it is."""
    try:
        await v.do(pair[0].id, name, **options)
    except NoResult:
        await v.do(pair[1].id, name, **options)
        return pair[1]
    return pair[0]


async def _skirmishes(v: Visitor, cast: Cast) -> None:
    ana, ben = cast.ana, cast.ben

    async def begin() -> None:
        await v.do(ana.id, "skirmish start", pool=10)
        await v.do(ben.id, "skirmish join", pool=1)
        await v.do(ana.id, "skirmish begin")

    await v.do(ana.id, "skirmish start", opponent=User(ben.id))
    await v.do(ben.id, "skirmish decline")
    await begin()
    await v.do(ana.id, "skirmish attack", aim=7)
    await v.do(ben.id, "skirmish recover")
    await v.do(ben.id, "skirmish describe", description="A cut on the arm")
    await v.look(ana.id, "skirmish status")
    await v.do(ana.id, "skirmish repeat")
    await v.do(GM, "skirmish skip", game=v.latest_game())
    await begin()
    await v.do(ben.id, "skirmish concede")
    await begin()
    await v.do(GM, "skirmish end", game=v.latest_game())


async def _tasks(v: Visitor, cast: Cast) -> None:
    ana, ben, cleo = cast.ana, cast.ben, cast.cleo
    await v.do(GM, "task set", description="Mend the engine", difficulty=5, time="3 days")
    task = v.latest_game()
    await v.do(GM, "task edit", task=task, difficulty=4)
    await v.do(ben.id, "task try", task=task, score="Spy")
    await v.do(ben.id, "task twist", task=task)
    await v.do(cleo.id, "task help", task=task)
    await v.do(ana.id, "task try", task=task, score="Soldier")
    await v.do(ana.id, "task upgrade", task=task)
    await v.do(ana.id, "task hurry", task=task)
    await v.look(ana.id, "task status")
    await v.do(GM, "task close", task=task)


async def _secrets(v: Visitor, cast: Cast) -> None:
    ana, ben = cast.ana, cast.ben
    for ending in ("secret reveal", "secret withdraw"):
        await v.do(ana.id, "secret post", text="It is the bow for the dead", gate="Metatech 5")
        secret = v.latest_game()
        await v.do(ana.id, "secret edit", secret=secret, gate="Metatech 3")
        await v.look(ben.id, "secret read", secret=secret)
        await v.do(ana.id, ending, secret=secret)


async def _conflicts(v: Visitor, cast: Cast) -> None:
    ana, ben, cleo = cast.ana, cast.ben, cast.cleo

    async def first_exchange() -> str:
        await v.do(ana.id, "conflict start", opponent=ben.hero)
        await v.do(ben.id, "conflict join")
        await v.do(ana.id, "conflict post", goal="Take the ship", hide_goal=True, **_TOTALS)
        await v.do(ben.id, "conflict post", goal="Keep the ship", **_TOTALS)
        return v.latest_game()

    await v.do(ana.id, "conflict start", opponent=ben.hero)
    await v.do(ben.id, "conflict decline")
    await v.do(ana.id, "conflict start")
    await v.do(ben.id, "conflict join", side="new")
    await v.do(ana.id, "conflict begin")
    await v.do(GM, "conflict skip", game=v.latest_game())
    game = await first_exchange()
    await v.look(ben.id, "conflict status", game=game)
    await v.look(ben.id, "conflict read", game=game)
    await v.do(cleo.id, "conflict help", helping=ana.hero, total="Offense", game=game)
    await v.do(GM, "conflict rule", character=ana.hero, modifier=1, game=game)
    await v.do(ana.id, "conflict drill")
    await v.do(ben.id, "conflict post", send=True)
    await v.do(GM, "conflict end", game=v.latest_game())
    await v.do(GM, "conflict resume", game=game)
    await v.do(GM, "conflict end", game=game)
    for move, answer in (("fold", "refuse"), ("escape", "deny"), ("escape", "allow")):
        game = await first_exchange()
        await v.do(ana.id, f"conflict {move}")
        await v.do(ben.id, "conflict post", goal="Sink the ship", send=True)
        await v.do(ben.id, f"conflict {answer}")
        if answer != "allow":
            await v.do(GM, "conflict end", game=game)


async def _upkeep(v: Visitor, cast: Cast) -> None:
    ana, ben = cast.ana, cast.ben
    await v.look(ana.id, "reserve show", character=ana.hero)
    await v.do(GM, "reserve set", character=ana.hero, score="Soldier", amount=4)
    await v.do(GM, "reserve refresh")
    await v.do(GM, "twist grant", character=ana.hero, amount=3)
    for answer in ("twist accept", "twist decline"):
        await v.do(ana.id, "twist spend", story="The lights go out", target=ben.hero)
        await v.do(ben.id, answer)
    await v.do(GM, "twist trim")


async def _characters(v: Visitor, cast: Cast) -> None:
    ana, ben = cast.ana, cast.ben
    name = f"Understudy {ana.id}"
    await v.do(GM, "setup", approval=True)
    await v.do(ana.id, "character create", name=name, skills="Speed C")
    await v.do(GM, "character approve")
    await v.do(GM, "character approve", character=name)
    await v.do(GM, "setup", approval=False)
    await v.do(ana.id, "character use", character=name)
    await v.do(ana.id, "character transfer", character=name, player=User(ben.id))
    await v.do(ben.id, "character retire", character=name)
    await v.look(ana.id, "character show", character=ana.hero)
    await v.look(ana.id, "character list")
    await v.do(ana.id, "character export", character=ana.hero)
    await v.do(GM, "character export", everyone=True)
    roster = Upload("roster.csv", f"name,skills\nExtra {ana.id},Speed C\n".encode())
    await v.do(ana.id, "character import", file=roster)


async def _between_events(v: Visitor, cast: Cast) -> None:
    ana = cast.ana
    await v.look(ana.id, "rules show")
    await v.do(ana.id, "rules export")
    await v.do(GM, "rules import", file=Upload("rules.toml", b"[prices]\nF = 1"))
    await v.do(GM, "rules skill", name="Juggling", category="Social")
    await v.do(ana.id, "renown spend", skill="Juggling", character=ana.hero)
    await v.do(ana.id, "renown spend", amount=1, reason="A hat", character=ana.hero)
    await v.do(GM, "renown approve", request=v.latest_game())
    await v.do(ana.id, "renown top", since="this year", by="player")
    await v.do(GM, "rules reset")


async def _general(v: Visitor, cast: Cast) -> None:
    veteran = cast.veteran.id
    for view in ("help", "play", "me", "history", "privacy export"):
        await v.look(veteran, view)
    await v.do(veteran, "privacy forget", confirm=True)
