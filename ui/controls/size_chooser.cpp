#include "ui/controls/size_chooser.hpp"

#include "core/io/problem_reader.hpp"
#include "ui/widgets/chooser.hpp"
#include "ui/widgets/layouts.hpp"

namespace searchlab {
namespace {

/// The usual ones, and the board's own.
std::vector<Shape> sizesFor(const BoardProblem& board) {
    std::vector<Shape> sizes{{2, 3}, {2, 4}, {3, 3}, {3, 4}, {4, 4}};
    if (board.kind() == "tiles") {
        sizes.insert(sizes.begin() + 3, {2, 5});
        sizes.push_back({5, 5});
    }
    if (std::ranges::find(sizes, board.shape()) == sizes.end()) {
        sizes.push_back(board.shape());
    }
    return sizes;
}

} // namespace

QWidget* makeSizeChooser(Document& document) {
    auto* chooser = new Chooser("Size");
    QWidget* content = group(row({captionLabel("Size"), chooser}));
    QWidget* holder = group(row({content}));
    chooser->onChoice([&document](int index) {
        const BoardProblemPtr board = asBoard(document.problem());
        if (const Shape size = sizesFor(*board)[index]; size != board->shape()) {
            document.setProblem(withTypedStart(*board, size.text()), "change of size");
        }
    });
    document.watch(chooser, [&document, chooser, content] {
        const BoardProblemPtr board = asBoard(document.problem());
        content->setVisible(board != nullptr);
        if (board) {
            QStringList titles;
            for (const Shape& size : sizesFor(*board)) {
                titles << size.text().replace("x", " × ");
            }
            chooser->setChoices(titles, titles.indexOf(board->shape().text().replace("x", " × ")));
        }
    });
    return holder;
}

} // namespace searchlab
