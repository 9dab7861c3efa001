"""A review on a student's phone."""

from mcnb.classroom import reviews
from mcnb.core.errors import Error
from mcnb.ui.html import el
from tests.classroom.rooms import AtOnce, names


class Workers(AtOnce):
    """They finish what they have begun when they are told to."""

    def __init__(self, server):
        self.begun, self.done, self.on_done = [], {}, server.reviews._go_on
        server.reviews.background = self

    def result(self, function, order):
        if order not in self.begun:
            self.begun.append(order)
        if isinstance(self.done.get(order), Error):
            raise self.done.pop(order)
        return self.done.get(order)

    def finish(self, order, error=None):
        self.done[order] = error or reviews.Findings(el("p", "Found."), {"en": []}, [])
        self.on_done()


def allow(site):
    site.teacher.act("page", "tables").act("reviews", reviews=True)


def test_a_review_needs_the_teachers_leave_which_outlasts_a_restart(site):
    site.start("Ann", size=2, rounds=1)
    site.finish()
    ann = site.phones["Ann"]
    assert "review/1" not in ann.page.values("page")
    assert "Review for" not in ann.act("page", "review/1").page.text
    allow(site)
    site.restart()
    ann = site.phones["Ann"]
    assert "Review for Ann" in ann.click("Review").page.text and "review-chances" in ann.charts
    assert "Analyse für Ann" in ann.act("lang", "de").page.text


def test_there_is_no_review_of_another_table_or_while_others_play_the_same_deal(site):
    Workers(site.server)
    first = site.start(*names(4), size=2, rounds=1, seconds=0, same_deal=True)
    allow(site)
    phone = site.at(first, 0)
    site.play_until(lambda: first.is_over, [first])
    assert "Review for" not in phone.act("page", "review/1").page.text
    site.finish()
    assert site.server.changes.take()[1]
    assert "Review for" not in phone.act("page", "review/2").page.text
    assert "Review for" in phone.act("page", "review/1").page.text


def test_a_class_that_asks_at_once_is_served_in_order_and_a_few_at_a_time(site, monkeypatch):
    monkeypatch.setattr(reviews, "_WORKERS", 2)
    workers = Workers(site.server)
    site.start(*names(6), size=2, rounds=1)
    allow(site)
    site.room.let_bots_finish()
    phones = list(site.phones.values())
    texts = [each.click("Review").page.text for each in phones]
    assert len(workers.begun) == 2 and "going through" in texts[1] and "about 4 other reviews" in texts[5]
    site.server.changes.take()
    workers.finish(workers.begun[0])
    assert phones[0].app.member.student in site.server.changes.take()[0]
    assert "Found." in phones[0].page.text and "about 3 other reviews" in phones[5].page.text
    assert [each.names[each.seat] for each in workers.begun] == names(3)

    workers.finish(workers.begun[1], Error("It broke off."))
    assert "It broke off." in phones[1].page.text and len(workers.begun) == 4
    assert "about 3 other reviews" in phones[1].click("Try again").page.text


def test_a_costly_decision_can_be_tried_again_on_what_the_seat_knew_and_a_bots_move_is_none(site):
    table = site.start("Ann", "Ben", size=2, rounds=2, seconds=0)
    allow(site)
    while not table.is_over:  # seat 0 plays at random, and a bot plays for seat 1
        if table.game.seat_to_move:
            site.room.move_on(table, table.turn)
        else:
            site.play(table, table.bots_move("random"))
    careless, absent = site.at(table, 0), site.at(table, 1)
    assert "made no decision" in absent.click("Review").page.text

    assert "Chance lost" in careless.click("Review").page.text
    order = site.server.reviews.ask(table, table.seats[0])
    decision = site.server.reviews.result(order).second_tries[0]
    played = table.game.tree.nodes[decision.node + 1].move
    (notation,) = [
        text for text, move in table.game.tree.nodes[decision.node].options.items() if move == played
    ]
    assert "hinted" not in careless.act("second-try", 1).page.html and "Game over" not in careless.page.text
    assert "is what was played" in careless.act("move", notation).page.text
    assert "✓" in careless.act("move", decision.accepted[0]).page.text and "hinted" in careless.page.html
    assert "Chance lost" in careless.click("Back to the review").page.text
