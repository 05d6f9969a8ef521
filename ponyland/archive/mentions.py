from collections.abc import Callable
from typing import Any


def renumbered(data: Any, new_id: Callable[[int], int]) -> Any:
    """An event's data with every `character` id replaced, however deep it lies."""
    if type(data) is list:
        return [renumbered(each, new_id) for each in data]
    if type(data) is not dict:
        return data
    # Sorted, so that ids are met in the same order whichever database stored the keys.
    return {
        key: new_id(data[key]) if key == "character" else renumbered(data[key], new_id)
        for key in sorted(data)
    }
