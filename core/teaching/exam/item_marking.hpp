#pragma once

#include "core/teaching/exam/exam.hpp"

namespace searchlab {

struct ItemMark {
    std::optional<double> credit; ///< from 0 to 1; empty if a person must look at the answer
    QString feedback;
    QString mistake;        ///< a few words that others with the same mistake share; empty if it is right
    std::uint64_t step = 0; ///< of the item's search, at which to show it
};

/// Whether there was a place for the cost of a path, so that it is a mistake to leave it out.
enum class CostIs { Optional, Asked };

/// For a trace, `written` is the points that a person gave it.
ItemMark markItem(const Exam& exam, const Item& item, const QString& written, CostIs cost = CostIs::Optional,
                  const Task& task = {});

/// Nothing, or only what people type for nothing.
bool isBlankAnswer(const QString& written);

/// "A*, order", "Is h admissible"
QString titleOfItem(const Item& item);

} // namespace searchlab
