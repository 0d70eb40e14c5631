# Russell and Norvig's vacuum world of two squares,
# in the manner of aima-python. A state is where the
# robot is, and the squares that are dirty.
State = tuple[str, str]


class VacuumWorld:
    initial = ("A", "AB")

    def actions(self, state: State) -> list[str]:
        return ["left", "right", "suck"]

    def result(self, state: State, action: str) -> State:
        place, dirty = state
        if action == "suck":
            return place, dirty.replace(place, "") or "-"
        return "A" if action == "left" else "B", dirty

    def is_goal(self, state: State) -> bool:
        return state[1] == "-"

    def h(self, state: State) -> int:
        return len(state[1].strip("-"))
