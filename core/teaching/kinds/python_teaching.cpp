#include "core/python/script_space.hpp"
#include "core/teaching/kinds/teaching_kit.hpp"

#include <QMap>
#include <QRegularExpression>

namespace searchlab {
namespace {

/// A state's text may be anything, so an answer is read by looking for the states that may come next.
class PythonTeaching final : public TeachingKit {
public:
    explicit PythonTeaching(const Problem& problem) : TeachingKit(problem), scripted_(problem) {}

    std::vector<State> readOrder(const QString& text) const override {
        static const QRegularExpression separators(R"(\A([\s,;→]|->|=>)*)");
        std::vector<State> read;
        QMap<QString, State> candidates;
        offer(scripted_.start(), candidates);
        for (QString rest = QString(text).remove(separators); !rest.isEmpty(); rest.remove(separators)) {
            const auto [state, length] = firstIn(rest, candidates);
            const QString piece =
                length > 0 ? rest.left(length) : rest.left(rest.indexOf(QRegularExpression(";|\n|→|->")));
            read.push_back(length > 0 ? state : readingAt(placeInAnswer(read), [&] {
                return scripted_.stateNamed(piece);
            }));
            rest.remove(0, piece.size());
            for (const Transition& move : scripted_.successors(read.back(), Order::Forward)) {
                offer(move.state, candidates);
            }
        }
        return read;
    }

private:
    void offer(const State& state, QMap<QString, State>& candidates) const {
        const QString whole = squeezedText(scripted_.text(state));
        const bool hasBrackets = whole.size() > 2 && QStringView(u"([{").contains(whole[0]);
        candidates[whole] = state;
        for (const QString& other :
             {squeezedText(scripted_.label(state)), hasBrackets ? whole.mid(1).chopped(1) : whole}) {
            if (!candidates.contains(other)) {
                candidates[other] = state;
            }
        }
    }

    /// The longest that the text begins with, and how much of the text that takes.
    static std::pair<State, qsizetype> firstIn(const QString& text, const QMap<QString, State>& candidates) {
        constexpr qsizetype longestState = 500;
        static const QRegularExpression twoWords(R"(\w\s+\w)");
        std::pair<State, qsizetype> found;
        for (qsizetype length = 1; length <= std::min(text.size(), longestState) && text[length - 1] != ';';
             ++length) {
            const bool endsWord = length == text.size() || !text[length].isLetterOrNumber() ||
                                  !text[length - 1].isLetterOrNumber();
            const bool joinsWords = text.left(length).contains(twoWords); // as "1 2" is not 12
            if (const auto state = candidates.find(squeezedText(text.left(length)));
                endsWord && state != candidates.end() && (!joinsWords || found.second == 0)) {
                found = {*state, length};
            }
        }
        return found;
    }

    const Problem& scripted_;
};

} // namespace

std::unique_ptr<TeachingKit> pythonTeaching(const Problem& problem) {
    return std::make_unique<PythonTeaching>(problem);
}

} // namespace searchlab
