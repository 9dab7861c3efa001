"""From one state to the next: entering facts, finishing a step, and passing over those that don't apply."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from mcnb.core.text import LANGUAGES, Text
from mcnb.games.crown.assistant import bargains
from mcnb.games.crown.assistant.answer import Deal
from mcnb.games.crown.assistant.decisions.exchange import exchange
from mcnb.games.crown.assistant.facts import KEYS, Facts, limits
from mcnb.games.crown.assistant.state import Entry, Roll, State
from mcnb.games.crown.assistant.terms import CLIMATES
from mcnb.games.crown.assistant.words import say, term

_PASSING = {key: field.default for key, field in KEYS.items() if field.life in ("fresh", "reply")}


def fixed(*wordings: str) -> Text:
    """Wording that is already in each language."""
    return Text({lang: f"{{{lang}}}" for lang in LANGUAGES}, dict(zip(LANGUAGES, wordings, strict=True)))


def logged(
    state: State, kind: str, rule: str, title: Text, lines: Iterable[Text], reasons: Iterable[Text] = ()
) -> State:
    """The log keeps words and no templates, so that it reads the same after a rule is corrected."""

    def frozen(texts: Iterable[Text]) -> tuple[Text, ...]:
        return tuple(fixed(*map(text.text, LANGUAGES)) for text in texts)

    f = state.facts
    cubes = tuple(f.cubes[player] for player in f.humans)
    entry = Entry(kind, f.round, rule, frozen([title])[0], frozen(lines), frozen(reasons), f.climate, cubes)
    return replace(state, log=(*state.log, entry))


def value_text(facts: Facts, key: str) -> Text:
    value = facts[key]
    if isinstance(value, bool):
        return say("word.yes" if value else "word.no")
    if isinstance(value, int):
        return say("word.pounds" if limits(key).is_money else "word.number", number=value)
    return term(key.partition(".")[0], value, facts.players)


def differences(before: Facts, after: Facts, keys: Iterable[str]) -> list[Text]:
    return [
        say("log.change", fact=after.label(key), old=value_text(before, key), new=value_text(after, key))
        for key in keys
        if before[key] != after[key]
    ]


def entered(state: State, values: Mapping[str, object]) -> State:
    """What is being asked stays open until it is confirmed. Anything else is a correction."""
    facts = state.facts.changed(values)
    corrected = [key for key in values if key not in state.asks and limits(key).life != "reply"]
    after = replace(state, facts=facts, known=state.known.union(corrected))
    if lines := differences(state.facts, facts, corrected):
        after = logged(after, "correction", "", say("log.correction"), lines)
    if after.task.name != state.task.name:  # the favours were those of another holder
        return _noting_returns(after, bargains.returned(after, after.bargains))
    return after


def settled(state: State) -> State:
    """At the same step, without the favours and the roll that the facts no longer bear out."""
    while True:
        state = _noting_returns(state, bargains.settled(state))
        roll, check = state.roll, state.answer.check
        if not roll or state.asks or not state.task.takes_roll or (check and check.dice == roll.dice):
            return state
        state = replace(state, roll=None)


def _noting_returns(before: State, after: State) -> State:
    """Cubes that move back must be moved on the table too."""
    lines = [
        bargains.return_text(each, after.facts.players)
        for each in (Counter(before.bargains) - Counter(after.bargains)).elements()
        if not each.is_compulsory
    ]
    return logged(after, "favour", "JC-2.3", say("log.returned"), lines) if lines else after


def rested(state: State) -> State:
    """On to the next thing that needs the players."""
    while (state := settled(state)).is_idle:
        state = _moved_on(state, result(state))
    return state


def result(state: State) -> Facts:
    """The facts once the answer is carried out."""
    return state.facts.changed(state.answer.effects)


def _moved_on(state: State, facts: Facts) -> State:
    answer = state.answer
    known = (state.known | answer.settled) - answer.unsettled - _PASSING.keys()
    facts = facts.changed({key: _PASSING[key] for key in facts.as_dict() if key in _PASSING})
    return State(state.seed, facts, answer.then + state.agenda[1:], known, log=state.log)


def roll_text(roll: Roll, counts_successes: bool) -> Text:
    outcome = (
        say("roll.successes", count=roll.value) if counts_successes else say(f"roll.{(roll.value + 1) // 2}")
    )
    return (
        say("roll.faces", faces=roll.faces, outcome=outcome)
        if roll.faces
        else say("roll.own", outcome=outcome)
    )


def _cubes_and_dice(state: State) -> list[Text]:
    check = state.answer.check
    rolled = [roll_text(state.roll, check.counts_successes)] if state.roll and check else []
    return [*(bargains.bargain_text(each, state.facts.players) for each in state.bargains), *rolled]


def finished(state: State) -> State:
    answer = state.answer
    lines = [*answer.instructions, *_cubes_and_dice(state)]
    after = _moved_on(state, result(state))
    if not lines:
        return after
    return logged(after, "step", answer.rule, state.title, lines, [each.text for each in answer.trace])


def proposal(state: State) -> Facts:
    """What an override starts from: the `result`, with the replies that it rests on."""
    return result(state).changed({key: reply.value for key, reply in state.answer.replies.items()})


def at_stake(state: State) -> list[str]:
    """The facts that the step changes in any climate, and the same facts in other places."""
    answers = [state.answer, *(state.task_with({"climate": each}, ()).answer for each in CLIMATES)]
    changed = {_without_place(key) for answer in answers for key in answer.effects}
    return [key for key in KEYS if _without_place(key) in changed]


def _without_place(key: str) -> str:
    return key.rpartition(".")[0] or key


def overridden(state: State, values: Mapping[str, object], note: str) -> State:
    """What the answer read or is `at_stake` is asked again when next needed, unless it is among `values`."""
    answer, proposed = state.answer, proposal(state)
    facts = proposed.changed(values)
    replied = state.facts.changed({key: facts[key] for key in answer.replies})
    after = _moved_on(replace(state, facts=replied), facts)
    doubtful = {*answer.used, *at_stake(state)} - {"card", "back", "upper_arrow"}
    after = replace(
        after, known=(after.known - doubtful) | (values.keys() - _PASSING.keys() - answer.unsettled)
    )
    lines = [fixed(note, note) if note else say("log.overridden"), *differences(proposed, facts, values)]
    instead = [say("log.instead", instruction=each) for each in answer.instructions]
    return logged(after, "override", answer.rule, state.title, [*lines, *_cubes_and_dice(state)], instead)


def exchanged(state: State, deal: Deal, price: int) -> State:
    """JC-2.4 belongs to no step, so it takes effect at once."""
    facts, bargain = bargains.paid(state.facts, deal, price)
    answer = exchange(facts, deals=[deal])
    after = replace(state, facts=facts.changed(answer.effects), known=state.known - answer.unsettled)
    return logged(
        after, "favour", answer.rule, say("log.exchange"), [bargains.bargain_text(bargain, facts.players)]
    )
