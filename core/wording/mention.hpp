#pragma once

#include "core/search/state.hpp"

#include <QString>

// A sentence knows which of its words name nodes, so that a view can colour them or draw boards in their
// place. The marks are Unicode's for annotations, and travel through `tr` and `arg` as part of the name.
namespace searchlab {

/// What the nodes named are to this step.
enum class Part { Other, Current, Waiting, WaitingBackward, Goal, Dropped };

/// A stretch of a sentence.
struct Phrase {
    QString words;
    Part part = Part::Other;
    std::vector<State> states; ///< empty unless it names nodes
};

/// The words, marked as naming these states.
QString mention(QString words, Part part, const std::vector<State>& states);
/// Whatever is not a whole mention is just words.
std::vector<Phrase> phrasesOf(const QString& sentence);
/// For wherever a sentence is only text.
QString withoutMentions(const QString& sentence);

/// With a capital, even if it opens with a mention.
QString capitalizedSentence(const QString& sentence);

} // namespace searchlab
