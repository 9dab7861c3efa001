"""The latest finished results, so that going back to a setting takes no time."""

from collections import OrderedDict
from collections.abc import Hashable

from mcnb.course.labs.lab import Experiment, Result, Run

CAPACITY = 32

_finished: OrderedDict[Hashable, Result] = OrderedDict()  # the least recently used first


class Remembered(Experiment):
    """Is done at once if the same experiment was lately run to its end."""

    def _run(self) -> Run:
        key = (self.lab, *self.settings.items())
        if key in _finished:
            _finished.move_to_end(key)
            yield 1.0, _finished[key]
            return
        latest = None
        for progress, result in super()._run():
            latest = result or latest
            if progress < 1:
                yield progress, result
        assert latest
        _finished[key] = latest
        while len(_finished) > CAPACITY:
            _finished.popitem(last=False)
        yield 1.0, latest
