#include "core/io/graph/graph_formats.hpp"

#include <QRegularExpression>

#include <array>

// Formats that are not read, but whose lines could pass for rows of cells.
namespace searchlab {

void refuseForeignFormat(const QString& text) {
    struct Format {
        QString name;
        QRegularExpression sign; ///< its last group is where it shows
    };
    const auto format = [](const QString& name, const char* sign) {
        return Format{name, QRegularExpression(sign, QRegularExpression::MultilineOption)};
    };
    static const std::array formats{
        format("GML", R"(^[ \t]*(graph)\s*\[)"),
        format(tr("Pajek's format"), R"(^[ \t]*(\*(?i:vertices|arcs|edges))\b)"),
        format(tr("the Trivial Graph Format"), R"(\A\s*(?:\d++(?: +[^\d\s][^\n]*+)?\n)++(#)[ \t]*\n\d+ \d)"),
        format(tr("a DIMACS file"), R"(^(p) (?:sp|edge|col|cnf) \d+ \d+)"),
        format(tr("a Matrix Market file"), R"(\A(%%MatrixMarket))"), format("GDF", R"(\A\s*(nodedef>))"),
        // Its plain arrows are a list of edges, but not its labels.
        format(tr("Mermaid"), R"(^[ \t]*(graph|flowchart) (?:LR|RL|T[BD]|BT)\b(?=[^|\[({]*+[|\[({]))"),
        format("LaTeX", R"(^[ \t]*(\\(?:documentclass|begin\{|node|draw)))"),
        format(tr("a program"), R"(\A(#!/))"),
        format(
            tr("a program"),
            R"(^[ \t]*(#include ?[<"]|#define \w|(?:public|private) (?:static|class|void) |function \w+ ?\(|)"
            R"((?:import|package|using) [\w. *]+;$))")};
    const QString head = text.left(100'000);
    for (const auto& [name, sign] : formats) {
        if (const auto match = sign.match(head); match.hasMatch()) {
            throw errorAtLine(head.first(match.capturedStart(1)).count('\n') + 1,
                              tr("This looks like %1, which Search Lab does not read. Save the graph as an "
                                 "edge list, JSON, DOT or GraphML.")
                                  .arg(name));
        }
    }
}

} // namespace searchlab
