#pragma once

#include "core/io/reading.hpp"

#include <QSet>

#include <optional>

namespace searchlab {

/// Tells the names in rows without a header from scraps of code and prose.
class GuessedNames {
public:
    /// Throws an InputError if its brackets do not match. `isStrict` is for rows that any text could pass
    /// for.
    void add(const QString& name, bool isStrict, qint64 line);
    /// Throws an InputError if strict names have an operator or are sentences, and none of those comes up
    /// again.
    void check() const;

private:
    QSet<QString> scraps_;
    std::optional<InputError> firstScrap_;
    bool doScrapsRecur_ = false;
};

} // namespace searchlab
