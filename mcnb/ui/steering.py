"""The actions that move a game at the table on or back."""

from mcnb.ui.course.coach.playback import CoachedPlayback
from mcnb.ui.playback import Playback


def steer(playback: Playback, act: str, value: str, *, is_instant: bool) -> None:
    """At an instant pace, whatever lets the game go on takes it to the next decision."""
    match act:
        case "move":
            playback.play(value)
            if is_instant and playback.is_running:
                playback.skip()
        case "tick" if playback.is_hurrying:
            playback.hurry()
        case "tick" if not is_instant:
            playback.forward()
        case "tick" | "skip":
            playback.skip()
        case "back" | "forward":
            playback.step(value, -1 if act == "back" else +1)
        case "look":
            playback.look_at(int(value))
        case "resume":
            playback.resume()
        case "autoplay":
            playback.toggle_autoplay()
        case "undo":
            playback.undo()
        case "unveil":
            playback.lift_curtain()
        case "heard" if isinstance(playback, CoachedPlayback) and playback.hear(value):
            steer(playback, "tick", "", is_instant=is_instant and playback.is_running)
        case "coach" if isinstance(playback, CoachedPlayback):
            playback.coach.is_on = not playback.coach.is_on
