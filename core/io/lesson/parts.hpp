#pragma once

#include "core/engine/vocabulary.hpp"
#include "core/io/options.hpp"

#include <QJsonValue>

namespace searchlab {

enum class PartKind { Order, Path, Trace, Frontier, Bounds, Verdicts, Ranges };

template <>
const std::vector<Term<PartKind>>& terms();

/// It is about the heuristic, and about no one run.
constexpr bool isAboutH(PartKind kind) {
    return kind == PartKind::Verdicts || kind == PartKind::Ranges;
}

/// One thing that an exam question asks.
struct QuestionPart {
    static constexpr int mostPoints = 1000;
    static constexpr int lastStep = 30;

    PartKind kind = PartKind::Order;
    double points = 1;                  ///< for each of its answers
    QString wording;                    ///< empty for the usual
    std::optional<Algorithm> algorithm; ///< if it is asked of that one's runs alone
    std::uint64_t step = 2;             ///< after which a frontier is asked for
    QString node;                       ///< whose h is asked about; empty for one that is chosen

    bool operator==(const QuestionPart&) const = default;
};

/// With the points that such a part has unless it is given others.
QuestionPart usualPart(PartKind kind);
/// Those of a scene that has none of its own.
std::vector<QuestionPart> usualParts();

// These throw an InputError, also if a kind comes twice.

/// Each is "KIND[,OPTION=VALUE]...". A `wording` comes last, and takes the rest.
std::vector<QuestionPart> parseParts(const QStringList& texts);
std::vector<QuestionPart> partsFromJson(const QJsonValue& list);

/// Empty if there are none.
QString partsAsJson(const std::vector<QuestionPart>& parts);

} // namespace searchlab
