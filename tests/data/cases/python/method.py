def show(board):
    print(board)


class Sliding:
    def heuristic(self, board):
        return sum(t not in (0, i + 1) for i, t in enumerate(board))
