#include "core/io/graph/guessed_names.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace searchlab {
namespace {

InputError notANodeName(const QString& name, qint64 line) {
    return errorAtLine(line, tr("%1 does not look like a node's name, so this is no list of edges. If it "
                                "is one, head its columns “from” and “to”.")
                                 .arg(inQuotes(name)));
}

} // namespace

void GuessedNames::add(const QString& name, bool isStrict, qint64 line) {
    static const QRegularExpression scrap(R"re([{}<>=;|`"\$]|\w\(\)|[!?]$|(\S+ ){5})re");
    const auto isPlain = [](QChar letter) { return letter.isLetterOrNumber() || letter == '_'; };
    if (std::ranges::all_of(name, isPlain) || (name.size() == 1 && name != "=")) {
        return;
    }
    const bool isBalanced = name.count('(') == name.count(')') && name.count('[') == name.count(']') &&
                            name.count('{') == name.count('}');
    if (!isBalanced || name == "=") {
        throw notANodeName(name, line);
    }
    if (isStrict && !doScrapsRecur_ && name.left(1000).contains(scrap)) {
        doScrapsRecur_ = scraps_.contains(name);
        scraps_.insert(name);
        if (!firstScrap_) {
            firstScrap_ = notANodeName(name, line);
        }
    }
}

void GuessedNames::check() const {
    if (firstScrap_ && !doScrapsRecur_) {
        throw InputError(*firstScrap_);
    }
}

} // namespace searchlab
