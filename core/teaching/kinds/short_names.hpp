#pragma once

#include <QStringList>

#include <vector>

namespace searchlab {

/// Tells which names an abbreviation could stand for. Case and accents do not count.
class ShortNames {
public:
    explicit ShortNames(const QStringList& names);

    /// The names whose words begin with these, in turn: "Rim" and "R Vilcea" for Rimnicu Vilcea.
    /// A number is never cut, so "n1" does not stand for n12.
    std::vector<int> begunBy(const QStringList& words) const;
    /// The same for one word; or failing that, the names of which it is the initials ("RV") or a later word.
    std::vector<int> shortenedTo(const QString& word) const;

private:
    std::vector<int> matching(const auto& matches) const;

    std::vector<QStringList> words_; ///< of each name, folded
};

} // namespace searchlab
