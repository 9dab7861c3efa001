"""The notebook of a lab, in the shape of its page."""

import json

from mcnb.course.labs.lab import Lab, Settings, Value
from mcnb.course.labs.settings import changes, control_label
from mcnb.ui.course.labs import say as page_say
from mcnb.ui.course.labs.parts import byline
from tools.authoring.notebook import Notebook, say
from tools.authoring.sources import Source

_LINE_LENGTH = 110
_LAST_OF_THE_MODEL = "compare"  # the cell that sets the rebuilt figures beside the lab's


def lab_notebook(source: Source, lab: Lab, lang: str) -> Notebook:
    notebook = Notebook(lab.say("title"), lang)

    def heading(key: str) -> str:
        return f"## {notebook(page_say(key))}"

    notebook.markdown(f"# {notebook(lab.say('title'))}", byline(lab), lab.say("question"), say("run"))
    notebook.code(f'import mcnb\n\nlang = "{lang}"')

    options = [lab.say(f"predict.{option}") for option in lab.prediction.options]
    notebook.markdown(heading("predict"), lab.say("predict"), notebook.bullets(options), say("predict"))

    notebook.markdown(heading("experiment"), lab.say("experiment"), _controls(lab, notebook))
    opening = {key: value for key, value in lab.defaults.items() if key != "seed" or lab.needs_seed}
    notebook.code(_call(lab, opening))
    notebook.markdown(heading("find-out"), say("find-out"))
    notebook.code(_call(lab, changes(lab, lab.prediction.settings)))
    notebook.markdown(say("export"))
    notebook.code(f'result.table.to_csv("{lab.name}.csv", index=False)\nresult.table.head()')

    notebook.markdown(notebook.heading("model"), say("model.about"))
    model = source.model(lab.name, lang)
    for key, code in source.cells(lab.name).items():
        notebook.markdown(model.get(key) or lab.say(f"cell.{key}"))
        notebook.code(code)
        if key == _LAST_OF_THE_MODEL:
            notebook.markdown(notebook.heading("try"))

    notebook.markdown(heading("exercises"))
    for number, (question, answer) in enumerate(lab.exercises(), start=1):
        notebook.markdown(f"**{number}.** {notebook(question)}", notebook.folded(page_say("answer"), answer))
    notebook.markdown(heading("differs"), notebook.bullets(lab.numbered("differs")))
    notebook.markdown(notebook.heading("page"), say("page.about"))
    notebook.code(f'mcnb.Lab("{lab.name}", lang=lang)')
    return notebook


def _controls(lab: Lab, notebook: Notebook) -> str:
    rows = []
    for key, _, options, limits in lab.controls:
        values = ", ".join(f"`{_code(each)}`" for each in options)
        if limits:
            values = notebook(say("limits", low=f"`{limits[0]}`", high=f"`{limits[1]}`"))
        rows.append(f"| `{key}` | {notebook(control_label(lab, key))} | {values} |")
    return "\n".join([notebook(say("controls")), "|---|---|---|", *rows])


def _call(lab: Lab, settings: Settings) -> str:
    arguments = [f'"{lab.name}"', *(f"{key}={_code(value)}" for key, value in settings.items()), "lang=lang"]
    call = f"result = mcnb.experiment({', '.join(arguments)})"
    if len(call) > _LINE_LENGTH:
        call = "\n".join(["result = mcnb.experiment(", *(f"    {each}," for each in arguments), ")"])
    return f"{call}\nresult"


def _code(value: Value) -> str:
    return json.dumps(value) if isinstance(value, str) else repr(value)
