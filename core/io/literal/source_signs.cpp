#include "core/io/columns.hpp"
#include "core/io/literal/source.hpp"

#include <QRegularExpression>

// Telling Python and JSON from rows of cells, which may be wrapped in brackets too.
namespace searchlab {
namespace {

QRegularExpression onAnyLine(const QStringList& patterns) {
    return QRegularExpression("^[ \\t]*+(" + patterns.join('|') + ')', QRegularExpression::MultilineOption);
}

bool opensWithValue(const QString& body) {
    static const QRegularExpression value(
        "\\A(" +
        QStringList{
            R"(\{\s*([^\s}]|\}\s*\z))",                  // a dict
            R"([\[(]\s*[\[({])",                         // a list of lists
            R"(\[[ \t]*(#.*)?\n)",                       // a list that goes on below
            R"(\[["'].*["'](,?[ \t]*(#.*)?\n|\]\s*\z))", // a list of strings
            R"((\[[01](, ?[01]){2,}\],?\s*){2})",        // the rows of a maze
            R"(["'‘“][^"'’”\n]*["'’”][ \t]*:[ \t]*([\d.]+[ \t]*(,|\n|\z)|\w+\())", // entries of a dict
            R"((\([^()\n]*\)[ \t]*:[ \t]*[\[({\d]|\w+[ \t]*:[ \t]*[\[{]))"}
            .join('|') +
        ')');
    static const QRegularExpression rowOfCells(R"(\A\(.*[)\]][ \t]*[^\s,;:#)\]}].*[\w)](\n|\z))");
    return body.contains(value) && !body.contains(rowOfCells);
}

bool hasLineOfSource(const QString& body) {
    static const QRegularExpression line = onAnyLine(
        {R"(def \w+ ?\(|class \w+(\(.*\))?:)", R"(import [\w.]+( as \w+|(, ?[\w.]+)*)$|from [\w.]+ import )",
         R"([\w.]+\(["'(].*\)[ \t;]*$|[\w.]+\((\[|\{|dict\()|\w+\.\w+\(.*\)[ \t;]*$)", // a call
         R"(\{\s*["']|\[\s*[\[(])",                        // a value below a title
         R"(["'‘“][^"'’”\n]*["'’”][ \t]*:[ \t]*[\[({])"}); // an entry of a dict
    return body.contains(line);
}

/// A title such as "nodes = (A, B, C)" above plain rows does not count.
bool hasAssignment(const QString& body) {
    static const QRegularExpression assignment =
        onAnyLine({R"((\w+ )?[\w.]++(:[^=\n]++)?[ \t]*+=[ \t\\\n]*+([\[({]|[\w.]+\(|r?"""|r?'''))"});
    static const QRegularExpression plainLastRow(R"(\n[^\n=()\[\]{}'"#]++\z)");
    static const QRegularExpression onlyFlatValues(
        R"(\A([^\n=]*+(=[^\n\[({:]*+[\[({][^\n\[({:]*[\])}][ \t]*)?\n)*+[^\n=]*+\z)");
    return body.contains(assignment) && !(body.contains(plainLastRow) && body.contains(onlyFlatValues));
}

} // namespace

bool looksLikeSource(const QString& text) {
    static const QRegularExpression remarks(R"(\A(\s*+(#|//|```).*+)*+\s*+)");
    QString head = text.left(200'000).section("END OF INPUT", 0, 0);
    // Below a header any name is taken, unless the header is only a line of a docstring.
    if (const std::optional<Header> header = openingHeader(head)) {
        const QString above = head.left(header->end);
        head = above.contains(R"(""")") || above.contains("'''") ? head : above;
    }
    const QString body = head.sliced(remarks.match(head).capturedLength()).trimmed();
    return opensWithValue(body) || hasLineOfSource(body) || hasAssignment(body);
}

bool namesItsValues(const QString& text) {
    static const QRegularExpression naming(R"(^[^#\n]*(=|:|\w\())", QRegularExpression::MultilineOption);
    return looksLikeSource(text) && text.left(200'000).contains(naming);
}

} // namespace searchlab
