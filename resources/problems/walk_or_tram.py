# In the manner of Stanford's CS221. From block s,
# walk to s + 1 in a minute, or ride to 2s in two.
# The street has no end, so depth-first search fails.

class Street:
    def startState(self) -> int:
        return 1

    def isEnd(self, block: int) -> bool:
        return block == 100

    def succAndCost(self, block: int) -> list[tuple[str, int, int]]:
        return [("tram", 2 * block, 2), ("walk", block + 1, 1)]
