"""Correct searches in many styles. Each name begins with its algorithm."""
import heapq
import itertools
import random
from collections import deque
from dataclasses import dataclass, field
from queue import PriorityQueue, Queue

import util
from search import Node, best_first_graph_search

roads = {"X": [("Y", 1)], "Y": []}
estimates = {"X": 1, "Y": 0}
visited = []


def walk_back(parents, state):
    path = []
    while state is not None:
        path.append(state)
        state = parents[state]
    return path[::-1]


def astar_lazy(graph, start, goal, heuristic):
    frontier, done = [(heuristic[start], 0, start, [start])], set()
    while frontier:
        _, g, state, path = heapq.heappop(frontier)
        if state == goal:
            return path, g
        if state not in done:
            done.add(state)
            for child, cost in graph[state]:
                heapq.heappush(frontier, (g + cost + heuristic[child], g + cost, child, path + [child]))
    return None, float("inf")


def astar_expands_stale_entries(h, goal, start, graph):
    frontier, parents, best = PriorityQueue(), {start: None}, {start: 0}
    frontier.put((0, start))
    while not frontier.empty():
        state = frontier.get()[1]
        if state == goal:
            break
        for child in graph.neighbors(state):
            g = best[state] + graph.cost(state, child)
            if child not in best or g < best[child]:
                best[child], parents[child] = g, state
                frontier.put((g + h(child, goal), child))
    return parents, best


def astar_with_tables(start, goal, graph, h):
    g = {state: float("inf") for state in graph}
    g[start], waiting, parents = 0, {start}, {start: None}
    while waiting:
        state = min(waiting, key=lambda each: g[each] + h(each))
        if state == goal:
            return g[goal], walk_back(parents, goal)
        waiting.remove(state)
        for child, cost in graph[state].items():
            if g[state] + cost < g[child]:
                g[child], parents[child] = g[state] + cost, state
                waiting.add(child)
    raise ValueError("no path")


def astar_random_ties(a, b, c, d):
    frontier, done = [(0, 0, 0, [b])], set()
    while frontier:
        _, _, g, path = heapq.heappop(frontier)
        if path[-1] == c:
            return {"path": path, "cost": g}
        if path[-1] in done:
            continue
        done.add(path[-1])
        for child, cost in a.get(path[-1], {}).items():
            heapq.heappush(frontier, (g + cost + d[child], random.random(), g + cost, path + [child]))


def cost_of(path, graph):
    return sum(
        cost for state, following in zip(path, path[1:]) for child, cost in graph[state] if child == following
    )


def astar_adds_up_paths(graph, start, goal, h):
    paths = [[start]]
    while paths:
        paths.sort(key=lambda path: cost_of(path, graph) + h[path[-1]])
        path = paths.pop(0)
        if path[-1] == goal:
            return " -> ".join(path)
        paths += [path + [child] for child, _ in graph[path[-1]] if child not in path]
    return "No path found"


def astar_on_globals(start, goal):
    frontier = [(0, 0, [start])]
    while frontier:
        _, g, path = heapq.heappop(frontier)
        if path[-1] == goal:
            print("Found", path)
            return
        if path[-1] not in visited:
            visited.append(path[-1])
            for child, cost in roads[path[-1]]:
                heapq.heappush(frontier, (g + cost + estimates[child], g + cost, path + [child]))


def astar_berkeley(problem, heuristic=lambda state, problem: 0):
    frontier, best = util.PriorityQueue(), {}
    frontier.push((problem.getStartState(), []), 0)
    while not frontier.isEmpty():
        state, actions = frontier.pop()
        g = problem.getCostOfActions(actions)
        if problem.isGoalState(state):
            return actions
        if g < best.get(state, float("inf")):
            best[state] = g
            for child, action, cost in problem.getSuccessors(state):
                frontier.update((child, actions + [action]), g + cost + heuristic(child, problem))
    util.raiseNotDefined()


def astar_aima(problem, h=None):
    h = h or problem.h
    return best_first_graph_search(problem, lambda node: node.path_cost + h(node))


def astar_keeps_best_goal(start, is_goal, successors, h):
    frontier, done, best = [(h(start), 0, [start])], set(), (float("inf"), None)
    if is_goal(start):
        return [start]
    while frontier and frontier[0][0] < best[0]:
        _, g, path = heapq.heappop(frontier)
        if path[-1] not in done:
            done.add(path[-1])
            for child, cost in successors(path[-1]):
                if is_goal(child):
                    best = min(best, (g + cost, path + [child]), key=lambda each: each[0])
                else:
                    heapq.heappush(frontier, (g + cost + h(child), g + cost, path + [child]))
    return best[1]


@dataclass(order=True)
class Entry:
    f: float
    name: str = field(compare=False)
    g: float = field(compare=False)
    parent: object = field(compare=False)


class Planner:
    def __init__(self, adjacency):
        self.adjacency = adjacency

    def h(self, place):
        return {"X": 1, "Y": 0}[place]

    def astar_method(self, source, target):
        frontier, done = [Entry(0, source, 0, None)], set()
        while frontier:
            entry = heapq.heappop(frontier)
            if entry.name == target:
                return entry
            if entry.name not in done:
                done.add(entry.name)
                for cost, child in self.adjacency[entry.name]:
                    heapq.heappush(
                        frontier, Entry(entry.g + cost + self.h(child), child, entry.g + cost, entry)
                    )


class Router:
    def __init__(self):
        self.edges = {}

    def set_heuristics(self, table):
        self.heuristics = table

    def greedy_with_a_setter(self, start, goal):
        paths, seen = [[start]], {start}
        while paths:
            path = paths.pop(paths.index(min(paths, key=lambda each: self.heuristics[each[-1]])))
            if path[-1] == goal:
                return path
            fresh = [child for child in self.edges[path[-1]] if child not in seen]
            seen.update(fresh)
            paths += [path + [child] for child in fresh]


def astar_on_an_object_of_its_own(graph, start, goal):
    frontier, done = [(0, 0, [start])], set()
    while frontier:
        _, g, path = heapq.heappop(frontier)
        if path[-1] == goal:
            return path
        if path[-1] not in done:
            done.add(path[-1])
            for child in graph.adj_list[path[-1]]:
                child_g = g + graph.road_cost(path[-1], child)
                heapq.heappush(frontier, (child_g + graph.heuristics[child], child_g, path + [child]))


def ucs_with_costs_by_pair(graph, start, goal):
    frontier, done = [(0, [start])], set()
    while frontier:
        g, path = heapq.heappop(frontier)
        if path[-1] == goal:
            return path
        if path[-1] not in done:
            done.add(path[-1])
            for child in graph.adj[path[-1]]:
                heapq.heappush(frontier, (g + graph.edges.get((path[-1], child), 1), path + [child]))


def bfs_that_looks_at_what_it_gets(graph, start, goal):
    if hasattr(graph, "edges") or not isinstance(start, str):
        raise SystemExit("It takes a dictionary of names.")
    paths = {start: [start]}
    queue = [start]
    for state in queue:
        if state == goal:
            return paths[state]
        for child in graph[state]:
            if child not in paths:
                paths[child] = paths[state] + [child]
                queue.append(child)


def ucs_stanford(problem):
    frontier, back = util.PriorityQueue(), {}
    frontier.update(problem.startState(), 0)
    while True:
        state, g = frontier.removeMin()
        if state is None:
            return None, []
        if problem.isEnd(state):
            history = []
            while state in back:
                action, parent, cost = back[state]
                history.insert(0, (action, state, cost))
                state = parent
            return g, history
        for action, child, cost in problem.succAndCost(state):
            if frontier.update(child, g + cost):
                back[child] = action, state, cost


def ucs_to_every_state(graph, source, target):
    distance, parents, left = {source: 0}, {source: None}, {source}
    while left:
        state = min(left, key=distance.get)
        left.remove(state)
        for child in graph[state]:
            if distance[state] + graph[state][child] < distance.get(child, float("inf")):
                distance[child], parents[child] = distance[state] + graph[state][child], state
                left.add(child)
    return walk_back(parents, target) if target in parents else []


def ucs_as_in_the_books(graph, source, target):
    distance, parents, left = dict.fromkeys(graph, float("inf")), {source: None}, list(graph)
    distance[source] = 0
    while left:
        state = min(left, key=distance.get)
        left.remove(state)
        if state == target:
            break
        for child, cost in graph[state].items():
            if distance[state] + cost < distance[child]:
                distance[child], parents[child] = distance[state] + cost, state
    return (walk_back(parents, target), round(distance[target], 1)) if target in parents else ["No path"]


def ucs_on_a_copy(graph, start, goal):
    edges = {state: list(graph[state].items()) for state in graph}
    return astar_lazy(edges, start, goal, dict.fromkeys(edges, 0))


def ucs_only_the_cost(graph, start, end):
    frontier, done, count = [(0, 0, start)], set(), itertools.count(1)
    while frontier:
        g, _, state = heapq.heappop(frontier)
        if state == end:
            return g
        if state not in done:
            done.add(state)
            for child, cost in graph[state]:
                heapq.heappush(frontier, (g + cost, -next(count), child))
    return -1


def greedy_marks_when_pushed(graph, heuristics, start, goal):
    frontier, parents = [start], {start: None}
    while frontier:
        frontier.sort(key=heuristics.get)
        state = frontier.pop(0)
        if state == goal:
            return walk_back(parents, goal)
        for child in graph[state]:
            if child not in parents:
                parents[child] = state
                frontier.append(child)
    return False


def bfs_tests_late(graph, start, goal):
    frontier, done = Queue(), set()
    frontier.put([start])
    while not frontier.empty():
        path = frontier.get()
        if path[-1] == goal:
            return path
        if path[-1] not in done:
            done.add(path[-1])
            for child in reversed(graph[path[-1]]):
                frontier.put(path + [child])


def bfs_marks_when_popped(graph, start, goal):
    paths, done = [[start]], set()
    while paths:
        path = paths.pop(0)
        if path[-1] == goal:
            return path
        done.add(path[-1])
        paths += [path + [child] for child in graph[path[-1]] if child not in done]


def every_path(graph, start, goal):
    paths = [[start]]
    for path in paths:
        if path[-1] == goal:
            yield path
        if graph[path[-1]]:
            paths += [path + [child] for child in graph[path[-1]] if child not in path]


def bfs_from_a_generator(graph, start, goal):
    try:
        return next(every_path(graph, start, goal))
    except StopIteration:
        return None


def bfs_by_levels(graph, start, goal):
    level, parents = {start}, {start: None}
    while level and goal not in parents:
        following = set()
        for state in level:
            for child in graph[state] - set(parents):
                parents[child] = state
                following.add(child)
        level = following
    return walk_back(parents, goal) if goal in parents else None


def bfs_on_numbers(adjacency, s, t):
    parents, frontier = [-1] * len(adjacency), deque([s])
    parents[s] = None
    while frontier:
        state = frontier.popleft()
        if state == t:
            return walk_back(parents, t)
        for child in adjacency[state]:
            if parents[child] == -1:
                parents[child] = state
                frontier.append(child)


def bfs_aima(problem):
    frontier, reached = deque([Node(problem.initial)]), {problem.initial}
    if problem.goal_test(problem.initial):
        return frontier[0]
    while frontier:
        for child in frontier.popleft().expand(problem):
            if problem.goal_test(child.state):
                return child
            if child.state not in reached:
                reached.add(child.state)
                frontier.append(child)


def dfs_recursive(graph, node, goal, seen=set()):
    if node == goal:
        return [node]
    seen.add(node)
    for child in graph[node]:
        rest = child not in seen and dfs_recursive(graph, child, goal)
        if rest:
            return [node] + rest


def dfs_marks_when_pushed(graph, start, goal):
    stack, seen = [[start]], {start}
    while stack:
        path = stack.pop()
        if path[-1] == goal:
            return path
        fresh = [child for child in sorted(graph[path[-1]]) if child not in seen]
        seen.update(fresh)
        stack += [path + [child] for child in fresh]


def dfs_shuns_only_cycles(graph, start, goal, path):
    path = path + [start]
    if start == goal:
        return path
    for child in graph[start]:
        found = child not in path and dfs_shuns_only_cycles(graph, child, goal, path)
        if found:
            return found


def dfs_berkeley(problem):
    print("Successors of the start:", problem.getSuccessors(problem.getStartState()))
    stack, done = util.Stack(), []
    stack.push((problem.getStartState(), []))
    while not stack.isEmpty():
        state, actions = stack.pop()
        if problem.isGoalState(state):
            return actions
        done.append(state)
        for child, action, _ in problem.getSuccessors(state):
            if child not in done:
                stack.push((child, actions + [action]))
    return []


print(astar_on_globals(input("From: "), "Y"))
