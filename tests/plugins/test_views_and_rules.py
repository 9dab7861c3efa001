"""A game from outside gets a view's attributes, and its rules can be looked up."""

import pickle
from dataclasses import replace

import pytest

import mcnb
from examples.commons.commons import SPEC
from mcnb.cli import main
from tests.games.tables import complaint, play


def test_a_view_has_what_the_engine_says():
    view = play(mcnb.new_game("commons", ["Ann", "Ben"], rules={"quota": 5}), "take 4").view("Ben")
    assert (view.round, view.last_round, view.rules.quota, view.market["stock"]) == (1, 8, 5, 2 * 12 - 4)
    assert (view.me.name, view.me.caught, view.choices[-1].value.fish) == ("Ben", 0, 5)
    ann = view.seats["Ann"]
    assert repr(ann) == "Seat(name='Ann', index=0, points=4, caught=4)"
    assert "caught" in dir(ann) and not hasattr(ann, "cash")
    assert pickle.loads(pickle.dumps(ann)) == ann
    with pytest.raises(AttributeError):
        ann.caught = 9


def test_its_own_attributes_reach_a_bot_in_a_worker():
    class LakeView(mcnb.View):
        @property
        def stock(self):
            return self.state.stock

    def half_of_a_tenth(view):
        return view.choices[view.stock // 20]

    mcnb.register(replace(SPEC, view=LakeView))
    assert "stock" in dir(mcnb.new_game("commons").view())
    rows = mcnb.simulate("commons", [half_of_a_tenth] * 2, games=2, jobs=2, progress=False)
    assert set(rows.points) == {8}  # one fish a round from a lake of 24


def test_a_view_of_another_class_names_the_game():
    mcnb.register(replace(SPEC, view=dict))
    assert "subclass of View" in complaint(mcnb.new_game("commons").view)


def test_its_rules_are_found_and_stay_text(capsys):
    mcnb.register(replace(SPEC, wording={**SPEC.wording, "rule.CM-1": "<script> holds {quota} fish."}))
    assert mcnb.rule("CM-1", lang="de").text() == "CM-1 The lake\n<script> holds 6 fish."
    assert "&lt;script&gt;" in mcnb.rule("CM-1")._repr_html_()
    assert main(["rules", "lake", "grows"]) == 0
    assert "CM-4 Growth" in capsys.readouterr().out
