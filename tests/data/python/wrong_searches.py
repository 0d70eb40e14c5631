"""Searches with one classic fault each. A name is the algorithm, two underscores and the fault."""
import heapq
from queue import PriorityQueue


def best_first(graph, start, goal, priority, tests_early=False, remembers=True):
    frontier, done = [(0, 0, [start])], set()
    while frontier:
        f, g, path = heapq.heappop(frontier)
        if path[-1] == goal:
            return path
        if remembers and path[-1] in done:
            continue
        done.add(path[-1])
        for child, cost in graph[path[-1]].items():
            if tests_early and child == goal:
                return path + [child]
            heapq.heappush(frontier, (priority(f, g, cost, child), g + cost, path + [child]))


def astar__seen_when_pushed(problem, heuristic):
    frontier, seen = [(0, 0, problem.getStartState(), [])], {problem.getStartState()}
    while frontier:
        _, g, state, moves = heapq.heappop(frontier)
        if problem.isGoalState(state):
            return moves
        for child, move, cost in problem.getSuccessors(state):
            if child not in seen or problem.isGoalState(child):
                seen.add(child)
                heapq.heappush(
                    frontier, (g + cost + heuristic(child, problem), g + cost, child, moves + [move])
                )


def ucs__cheaper_path_ignored(graph, start, goal):
    paths, done = {start: (0, [start])}, set()
    while paths:
        state = min(paths, key=paths.get)
        g, path = paths.pop(state)
        if state == goal:
            return path
        done.add(state)
        for child, cost in graph[state]:
            if child not in done and child not in paths:
                paths[child] = g + cost, path + [child]


def astar__cheaper_path_ignored(graph, start, goal, h):
    frontier, best = [(0, 0, [start])], {start: 0}
    while frontier:
        _, g, path = heapq.heappop(frontier)
        if path[-1] == goal:
            return path
        for child, cost in graph[path[-1]].items():
            if child not in best or g + cost + h[child] < best[child]:  # an f against a g
                best[child] = g + cost
                heapq.heappush(frontier, (g + cost + h[child], g + cost, path + [child]))


def astar__goal_tested_early(graph, start, goal, h):
    return best_first(graph, start, goal, lambda f, g, cost, child: g + cost + h[child], tests_early=True)


def ucs__goal_tested_early(graph, start, goal):
    frontier, done, found = [(0, [start])], set(), None
    while frontier:
        g, path = heapq.heappop(frontier)
        children = list(graph[path[-1]].items())
        if found:
            return found
        done.add(path[-1])
        for child, cost in children:
            if child == goal:
                found = path + [child]
            if child not in done:
                heapq.heappush(frontier, (g + cost, path + [child]))


def astar__h_added_up(graph, start, goal, h):
    return best_first(graph, start, goal, lambda f, g, cost, child: f + cost + h[child])


def astar__g_not_added_up(graph, start, goal, h):
    return best_first(graph, start, goal, lambda f, g, cost, child: cost + h[child])


def astar__h_unused(graph, start, goal, h):
    return best_first(graph, start, goal, lambda f, g, cost, child: g + cost)


def astar__g_unused(graph, start, goal, h):
    return best_first(graph, start, goal, lambda f, g, cost, child: h[child])


def greedy__g_used(graph, start, goal, h):
    return best_first(graph, start, goal, lambda f, g, cost, child: g + cost + h[child])


def astar__no_end_without_path(graph, start, goal, h):
    return best_first(graph, start, goal, lambda f, g, cost, child: g + cost + h[child], remembers=False)


def ucs__no_end_without_path(graph, start, goal):
    frontier, done = PriorityQueue(), set()
    frontier.put((0, [start]))
    while frontier:
        g, path = frontier.get()
        if path[-1] == goal:
            return path
        if path[-1] not in done:
            done.add(path[-1])
            for child, cost in graph[path[-1]]:
                frontier.put((g + cost, path + [child]))


def ucs__wrong_cost(graph, start, goal):
    path = best_first(graph, start, goal, lambda f, g, cost, child: g + cost) or []
    total_cost = sum(graph[state][child] for state, child in zip(path[1:], path[2:]))
    return path, total_cost


def ucs__costs_unused(graph, start, goal):
    return best_first(graph, start, goal, lambda f, g, cost, child: f + 1)


def astar__parents_h(graph, start, goal, h):
    frontier, done = [(0, 0, [start])], set()
    while frontier:
        _, g, path = heapq.heappop(frontier)
        if path[-1] == goal:
            return path
        if path[-1] not in done:
            done.add(path[-1])
            for child, cost in graph[path[-1]].items():
                heapq.heappush(frontier, (g + cost + h[path[-1]], g + cost, path + [child]))


def greedy__priority_unused(graph, start, goal, h):
    return best_first(graph, start, goal, lambda f, g, cost, child: f + 1)


def bfs__costs_used(graph, start, goal):
    return best_first(graph, start, goal, lambda f, g, cost, child: g + cost)


def bfs__crash_without_path(graph, start, goal):
    return list(blind(graph, start, goal, 0))


def bfs__gives_up(graph, start, goal):
    blind(graph, start, goal, 0)


def bfs__no_end(graph, start, goal):
    path = blind(graph, start, goal, 0)
    while path and len(path) == 3:
        pass
    return path


def blind(graph, start, goal, end):
    paths, seen = [[start]], {start}
    while paths:
        path = paths.pop(end)
        if path[-1] == goal:
            return path
        for child in graph[path[-1]]:
            if child not in seen:
                seen.add(child)
                paths.append(path + [child])


def bfs__stack_for_queue(graph, start, goal):
    return blind(graph, start, goal, -1)


def dfs__queue_for_stack(graph, start, goal):
    return blind(graph, start, goal, 0)


def dfs__wrong_path(graph, start, goal):
    return (blind(graph, start, goal, -1) or [])[::-1]


class Node:
    def __init__(self, state, parent):
        self.state, self.parent = state, parent


def ucs__crash_on_tie(graph, start, goal):
    frontier, done = [(0, Node(start, None))], set()
    while frontier:
        g, node = heapq.heappop(frontier)
        if node.state == goal:
            return node
        if node.state not in done:
            done.add(node.state)
            for child, cost in graph[node.state]:
                heapq.heappush(frontier, (g + cost, Node(child, node)))


def ucs__wrong_path(graph, start, goal):
    frontier, done, parents = [(0, start)], set(), {start: None}
    while frontier:
        g, state = heapq.heappop(frontier)
        if state == goal:
            path = [goal]
            while parents[path[0]] is not None:
                path.insert(0, parents[path[0]])
            return path
        if state not in done:
            done.add(state)
            for child, cost in graph[state]:
                if child not in done:
                    parents[child] = state
                    heapq.heappush(frontier, (g + cost, child))
