"""What each token on the map lets this viewer do."""

from dataclasses import dataclass

from encounters.models import Encounter
from encounters.queries.options import TurnOptions
from encounters.queries.scenes import CombatantView, EncounterView
from rulebook.actions import Action


@dataclass(frozen=True)
class Token:
    combatant: CombatantView
    # The action that dragging it takes, if any.
    move: str
    in_reach: bool


def tokens(encounter: EncounterView, options: TurnOptions | None, placing: bool) -> list[Token]:
    """Those that can move come last, so that they are drawn on top."""
    legal = options.legal if options else set()
    move = next((each.value for each in (Action.MOVE, Action.MOVE_AGAIN) if each in legal), "")
    targets = options.targets if options and Action.KICK in legal else []
    in_reach = {target.id for target in targets if target.in_reach}
    roaming = encounter.social and encounter.status == Encounter.Status.OPEN and not placing

    def move_of(each: CombatantView) -> str:
        if roaming and each.standing and each.character.yours:
            return Action.MOVE.value
        return move if each.id == encounter.current else ""

    on_map = (each for each in encounter.combatants if each.position and not each.fled)
    found = (Token(each, move_of(each), each.id in in_reach) for each in on_map)
    return sorted(found, key=lambda token: bool(token.move))
