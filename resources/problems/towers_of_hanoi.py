# Three discs, in the manner of Berkeley's CS188.
# A state has the peg of each disc, the smallest first.

class Hanoi:
    def getStartState(self) -> str:
        return "AAA"

    def isGoalState(self, state: str) -> bool:
        return state == "CCC"

    def getSuccessors(self, state: str) -> list[tuple[str, str, int]]:
        successors = []
        for disc, peg in enumerate(state):
            for other in "ABC":
                if other != peg and peg not in state[:disc] and other not in state[:disc]:
                    moved = state[:disc] + other + state[disc + 1:]
                    successors.append((moved, f"{peg} to {other}", 1))
        return successors


def heuristic(state: str) -> int:
    return len(state) - state.count("C")
