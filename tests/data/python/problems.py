"""Two jugs of 5 and 3 litres, with 4 wanted in the first, once in each framework."""
import random

import searchProblem
import util
from search import Problem, astar_search
from simpleai.search import SearchProblem


def moves(a, b):
    down, up = min(a, 3 - b), min(b, 5 - a)
    return {"fill 5": (5, b), "fill 3": (a, 3), "empty 5": (0, b), "empty 3": (a, 0),
            "5 into 3": (a - down, b + down), "3 into 5": (a + up, b - up)}


class Aima(Problem):
    def actions(self, state):
        return set(moves(*state))

    def result(self, state, action):
        return list(moves(*state)[action])

    def goal_test(self, state):
        return state[0] == self.goal

    def path_cost(self, c, state, action, result):
        return c + 2

    def h(self, node):
        return 0 if node.state[0] == self.goal else 2


class Simple(SearchProblem):
    def actions(self, state):
        return list(moves(*state))

    def result(self, state, action):
        return moves(*state)[action]

    def is_goal(self, state):
        return state[0] == 4

    def cost(self, state, action, result):
        return 3


class Jugs:
    def __init__(self, a, b):
        self.a, self.b = a, b


class Berkeley:
    def getStartState(self):
        return Jugs(0, 0)

    def isGoalState(self, jugs):
        return jugs.a == 4

    def getSuccessors(self, jugs):
        return [(Jugs(*to), action, 4) for action, to in moves(jugs.a, jugs.b).items()]


class Stanford(util.SearchProblem):
    def startState(self):
        return frozenset({("a", 0), ("b", 0)})

    def isEnd(self, state):
        return ("a", 4) in state

    def succAndCost(self, state):
        return [(action, frozenset(zip("ab", to)), 5) for action, to in moves(**dict(state)).items()]


class Poole(searchProblem.Search_problem):
    def start_node(self):
        return 0, 0

    def is_goal(self, node):
        return node[0] == 4

    def neighbors(self, node):
        return [searchProblem.Arc(node, to, 6, action) for action, to in moves(*node).items()]


class Raises(Poole):
    def neighbors(self, node):
        return super().neighbors(node) if node != (2, 3) else node[2]


class Pays(Poole):
    def neighbors(self, node):
        return [searchProblem.Arc(node, (5, 0), -1)]


class Spills(Aima):
    def result(self, state, action):
        state[:] = moves(*state)[action]
        return state


class Gambles(Simple):
    def result(self, state, action):
        return random.randrange(6), random.randrange(4)


class Hangs(Poole):
    def neighbors(self, node):
        while node == (5, 0):
            pass
        return super().neighbors(node)


def spills():
    return Spills([0, 0], 4)


if __name__ == "__main__":
    simple, gambles = Simple((0, 0)), Gambles((0, 0))
    print(astar_search(Aima([0, 0], 4)))
