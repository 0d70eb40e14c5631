import functools


def with_goal(f):
    @functools.wraps(f)
    def inner(state):
        return f(state, sorted(state))

    return inner


@with_goal
def heuristic(b, g):
    return 1
