#include "core/io/graph/attributes.hpp"
#include "core/io/graph/graph_formats.hpp"

#include <QRegularExpression>
#include <QStringTokenizer>

// Berkeley's autograder tests. Between triple quotes, `graph` holds lines of "from action to cost" and
// `heuristic` lines of "node value".
namespace searchlab {
namespace {

void readTransitionLine(const QStringList& words, qint64 line, GraphDraft& draft) {
    if (words[0] == "start_state:" && words.size() == 2) {
        draft.setStart(draft.node(words[1], line), line);
    } else if (words[0] == "goal_states:") {
        for (const QString& goal : words.mid(1)) {
            draft.addGoal(draft.node(goal, line));
        }
    } else if (words.size() == 3 || words.size() == 4) {
        const int from = draft.node(words[0], line);
        const int to = draft.node(words[2], line);
        draft.addEdge(from, to, words.size() == 4 ? attributeNumber(words[3], Field::Cost, line) : 1, true,
                      line);
    } else {
        throw errorAtLine(line, tr("This should be a transition: start state, action, end state and cost."));
    }
}

/// Calls `read` with the words of each line of the named block.
void readBlock(QStringView text, QStringView name, const auto& read) {
    qint64 line = 0;
    qint64 openedAt = 0;
    bool isWanted = false;
    for (const QStringView whole : text.tokenize(u'\n')) {
        const QStringView bare = whole.trimmed();
        ++line;
        if (bare.endsWith(u"\"\"\"")) {
            isWanted = openedAt == 0 && bare.startsWith(name);
            openedAt = openedAt == 0 ? line : 0;
        } else if (isWanted && !bare.isEmpty() && !bare.startsWith('#')) {
            if (bare.size() > 100'000) {
                throw errorAtLine(line, tr("This line is far too long."));
            }
            read(bare.toString().simplified().split(' '), line);
        }
    }
    if (openedAt != 0) {
        throw errorAtLine(openedAt, tr("These triple quotes are never closed."));
    }
}

} // namespace

bool looksLikeCs188(const QString& text) {
    static const QRegularExpression opening(R"(^[ \t]*graph:[ \t]*""")", QRegularExpression::MultilineOption);
    return text.contains(u"\"\"\"") && text.contains(opening);
}

void readCs188(QStringView text, GraphDraft& draft) {
    readBlock(text, u"graph:",
              [&](const QStringList& words, qint64 line) { readTransitionLine(words, line, draft); });
    readBlock(text, u"heuristic:", [&](const QStringList& words, qint64 line) {
        if (words.size() != 2) {
            throw errorAtLine(line, tr("This should be a state and its estimate."));
        }
        draft.offerEstimate(words[0], attributeNumber(words[1], Field::Estimate, line), line);
    });
}

} // namespace searchlab
