#include "core/teaching/kinds/short_names.hpp"

#include "core/text/names.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace searchlab {
namespace {

QStringList foldedWordsOf(const QString& name) {
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+)");
    return foldedName(name).split(gap, Qt::SkipEmptyParts);
}

bool beginsWord(const QString& start, const QString& word) {
    return word.startsWith(start) &&
           (word == start || !start.back().isDigit() || !word[start.size()].isDigit());
}

bool areInitials(const QString& letters, const QStringList& words) {
    return std::ranges::equal(letters, words, [](QChar letter, const QString& word) {
        return letter.isLetter() && word.startsWith(letter);
    });
}

} // namespace

ShortNames::ShortNames(const QStringList& names) : words_(names.size()) {
    std::ranges::transform(names, words_.begin(), foldedWordsOf);
}

std::vector<int> ShortNames::matching(const auto& matches) const {
    std::vector<int> found;
    for (int name = 0; name < std::ssize(words_); ++name) {
        if (matches(words_[name])) {
            found.push_back(name);
        }
    }
    return found;
}

std::vector<int> ShortNames::begunBy(const QStringList& words) const {
    const QStringList starts = foldedWordsOf(words.join(' '));
    return matching([&](const QStringList& name) {
        return !starts.isEmpty() && starts.size() <= name.size() &&
               std::equal(starts.begin(), starts.end(), name.begin(), beginsWord);
    });
}

std::vector<int> ShortNames::shortenedTo(const QString& word) const {
    const QString folded = foldedName(word);
    if (std::vector<int> begun = begunBy({word}); !begun.empty() || folded.size() < 2) {
        return begun;
    }
    return matching([&](const QStringList& name) {
        return areInitials(folded, name) || (folded.front().isLetter() && name.contains(folded));
    });
}

} // namespace searchlab
