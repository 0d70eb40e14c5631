#pragma once

#include "core/teaching/exam/exam.hpp"

namespace searchlab {

/// One piece of a paper or a key, whatever it is printed with.
struct Block {
    enum class Kind {
        Title,
        Lead, ///< the task, and each part's prompt
        Text,
        Rule,
        Figure, ///< of the problem
        Table,
        Form, ///< a table to write in, with columns as wide as those of `filled`
        Tree, ///< of the search `run`
    };

    Kind kind = Kind::Text;
    QString text;
    Table table;
    Table filled;
    std::size_t run = 0;
    int lines = 1; ///< of handwriting, in each row of a form
};

enum class Copy { Paper, Key };

/// The task, the figure, the estimates and the rules.
std::vector<Block> settingOf(const Exam& exam);
/// `student` is whose it is; without one, a paper has a line for a name.
std::vector<Block> blocksOf(const Exam& exam, Copy copy, const QString& student = {});

/// "(a) In what order…? (2 points each)"
QString leadOf(const Exam& exam, std::size_t section);

/// A whole document. `figure` is LaTeX, and needs that preamble.
QString latexOf(const std::vector<Block>& blocks, const QString& figure, const QString& preamble);

} // namespace searchlab
