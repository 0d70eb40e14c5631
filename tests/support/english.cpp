#include "tests/support/english.hpp"

#include "core/io/problem_reader.hpp"
#include "tests/support/fixtures.hpp"

#include <QRegularExpression>
#include <QTest>

#include <algorithm>

namespace searchlab::testing {
namespace {

/// Single letters and capitals are symbols: g, A*, PNG, FILE.
QStringList plainWordsOf(const QString& text) {
    static const QRegularExpression word("[A-Za-z][a-z]+");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        words << match.captured();
    }
    return words;
}

} // namespace

void EnglishFinder::allow(const QString& text) {
    for (const QString& word : plainWordsOf(text)) {
        allowed_ << word;
    }
}

void EnglishFinder::allow(const Problem& problem) {
    for (int place = 0; place < problem.placeCount(); ++place) {
        allow(problem.text(State{place}));
    }
    std::vector<State> states{problem.start()};
    for (std::size_t index = 0; index < states.size() && index < 30; ++index) {
        for (const Transition& move : problem.successors(State(states[index]), Order::Forward)) {
            allow(move.move);
            states.push_back(move.state);
        }
    }
}

void EnglishFinder::check(QString text) {
    // Also the names of scripts, and mathematics.
    static const QRegularExpression markup(
        R"(<style.*?</style>|<[/!]?\w[^<>]*>|&\w+;|\w+\.py\b|\bmy_\w*\.?p?…|\bmax\()",
        QRegularExpression::DotMatchesEverythingOption);
    if (checked_.contains(text)) {
        return;
    }
    checked_ << text;
    for (const QString& phrase : phrases_) {
        text.remove(phrase);
    }
    for (const QString& line : text.remove(markup).split('\n')) {
        for (const QString& word : plainWordsOf(line)) {
            const auto isWhole = [&](const QString& own) { return own.startsWith(word); };
            const bool isElided = line.contains(word + "…") && std::ranges::any_of(allowed_, isWhole);
            if (!allowed_.contains(word) && !isElided && !found_.contains(word)) {
                found_[word] = line;
            }
        }
    }
}

QStringList EnglishFinder::findings() const {
    QStringList lines;
    for (auto each = found_.begin(); each != found_.end(); ++each) {
        lines << each.key() + " in: " + each->simplified().left(160);
    }
    return lines;
}

void EnglishFinder::verifyNone() const {
    for (const QString& finding : findings()) {
        qWarning().noquote() << finding;
    }
    QVERIFY(found_.isEmpty());
}

QStringList problemOfEachKind() {
    const QMap<QString, QString> smaller{{"graph", dataPath("cases/greedy-reopen.dot")},
                                         {"grid", "maze 7x5 1"},
                                         {"tiles", "1,5,2/0,4,3"},
                                         {"twiddle", "4,1,3/5,2,6"},
                                         {"tree", "2,2"}};
    QStringList problems;
    for (const ProblemKind& kind : problemKinds()) {
        problems << kind.name + ' ' + smaller.value(kind.name, kind.example);
    }
    return problems;
}

} // namespace searchlab::testing
