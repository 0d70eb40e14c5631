import numpy


def wrong_cells(board, target):
    return numpy.count_nonzero(board != target)
