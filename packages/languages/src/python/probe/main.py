"""Answers the questions in questions.json, each in the shape of core's `LibraryAnswer`."""

import importlib
import json
import os
import re
import sys

from . import loading
from .files import is_standard, places_of
from .holders import subject_of
from .homes import homes_of
from .loading import ABSENT, Found, fetch, resolve
from .names import alike, mentions_in
from .notes import notes_on
from .things import describe

PYTHON = "python{}.{}".format(*sys.version_info)
ADVICE = re.compile(r"\b(?:use|instead|renamed|moved|replaced|favou?r)\b", re.I)


def answers_to(question, project):
    """The answer so far, and then in full: a module that is searched may end the process."""
    subject = subject_of(question)
    if not subject or is_within(subject.library, project):
        return
    answer = at_first_sight(subject, question["said"])
    if not question["said"] and answer["isPresent"]:
        yield {**answer, "holder": None}, True
        return
    texts = [question["said"], answer["complaint"]]
    answer["mentions"] = mentions_in(texts, subject) if subject.kind != "keyword" else {}
    speaks_for_itself = any(map(ADVICE.search, texts)) and any(f"{word}`" in " ".join(texts) for word in answer["mentions"])
    if not speaks_for_itself:
        yield answer, False
        look_further(answer, subject)
    things = [*answer["mentions"].values(), *answer["alike"], *answer["homes"]]
    further = [note["text"] for note in answer["notes"]] + [thing["notice"] for thing in things if thing["notice"]]
    if subject.kind != "keyword":
        answer["mentions"] = {**mentions_in(further, subject), **answer["mentions"]}
    yield answer, not loading.stalled


def at_first_sight(subject, said):
    holder = subject.holder and describe(subject.holder, subject._replace(members=[]))
    value, complaint = ABSENT, ""
    if subject.kind == "keyword":
        parameters = holder["parameters"]
        is_present = parameters is None or any(each["name"] == subject.name for each in parameters)
    else:
        if subject.kind == "module":
            value = loading.load(".".join([*subject.path, subject.name]))
        elif holder:
            value, complaint = fetch(subject.holder.value, subject.name)
        # For a name that has not failed, a submodule that the project may well import counts.
        is_present = value is not ABSENT or bool(not said and resolve([*subject.path, subject.name]))
    old = Found([*subject.path, subject.name], value)
    return {
        "library": {"name": subject.library, "version": PYTHON if is_standard(subject.library) else None},
        "holder": holder,
        "isPresent": is_present,
        "present": describe(old, subject) if said and value is not ABSENT else None,
        "complaint": complaint[:1500],
        **{"homes": [], "notes": [], "alike": [], "mentions": {}, "idiom": None},
    }


def look_further(answer, subject):
    if subject.name == "__version__":
        answer["idiom"] = version_from_metadata(subject)
        return
    answer["notes"] = notes_on(subject)
    if subject.kind != "keyword":
        answer["alike"] = alike(subject)
        answer["homes"] = homes_of(subject)


def version_from_metadata(subject):
    call = resolve(["importlib", "metadata", "version"])
    if not call or len(subject.path) != 1:
        return None
    providers = getattr(importlib.metadata, "packages_distributions", dict)
    is_own_name = loading.attempt(lambda: call.value(subject.library), "")[0] is not ABSENT
    [name, *_] = [subject.library] if is_own_name else providers().get(subject.library, [None])
    return name and {"call": describe(call, subject._replace(members=[])), "argument": name}


def is_within(library, project):
    """The project's own package may be installed, as a link to its files."""
    return any(place.startswith(project + os.sep) and "-packages" not in place for place in places_of(library))


def main():
    folder = os.path.dirname(os.path.abspath(__file__))
    with open(os.path.join(folder, "questions.json"), encoding="utf-8") as file:
        questions = json.load(file)
    project = os.path.realpath(os.path.join(folder, "..", "..", ".."))
    # What a library prints or reads as it loads must not meet the answers.
    out = os.fdopen(os.dup(1), "w")
    for stream in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    sys.argv[1:] = []
    for index, question in enumerate(questions):
        try:
            for answer, is_whole in answers_to(question, project):
                [place, *_] = [*places_of(answer["library"]["name"]), None]
                reply = {"index": index, "isWhole": is_whole, "place": place, "answer": answer}
                print(json.dumps(reply), file=out, flush=True)
        except Exception as error:
            print(json.dumps({"index": index, "fault": repr(error)}), file=out, flush=True)
    # A thread that a library started would keep the process alive.
    os._exit(0)
