#include "core/io/literal/literal.hpp"

#include <algorithm>
#include <cmath>

namespace searchlab {

const Literal* Literal::find(QStringView key) const {
    for (std::size_t index = keys.size(); index-- > 0;) {
        if (keys[index].isText() && key.compare(keys[index].text, Qt::CaseInsensitive) == 0) {
            return &items[index];
        }
    }
    return nullptr;
}

std::optional<double> Literal::amount() const {
    bool isValid = isNumber();
    const double value = isText() && text.size() < longestName ? text.toDouble(&isValid) : number;
    return isValid && !std::isnan(value) ? std::optional(value) : std::nullopt;
}

std::optional<QString> Literal::asName() const {
    constexpr std::size_t longestTuple = 16;
    if (isAtom()) {
        return isText() ? text.left(longestName + 1).simplified() : exactNumber(number);
    }
    if (!isList() || items.empty() || items.size() > longestTuple ||
        !std::ranges::all_of(items, &Literal::isAtom)) {
        return std::nullopt;
    }
    QStringList parts;
    for (const Literal& item : items) {
        parts << item.name();
    }
    return '(' + parts.join(", ") + ')';
}

QString Literal::name() const {
    if (const auto written = asName()) {
        return *written;
    }
    throw isNot(tr("a node's name"));
}

double Literal::amountAs(Field field) const {
    if (const auto value = amount()) {
        return *value;
    }
    switch (field) {
    case Field::Cost: throw isNot(tr("a number for the cost"));
    case Field::Estimate: throw isNot(tr("a number for the estimate"));
    case Field::Latitude: throw isNot(tr("a number for the latitude"));
    case Field::Longitude: throw isNot(tr("a number for the longitude"));
    default: throw isNot(tr("a number for the position"));
    }
}

InputError Literal::isNot(const QString& wanted) const {
    if (isAtom()) {
        return errorAtLine(line, tr("Here is %1, where %2 is due.").arg(inQuotes(name()), wanted));
    }
    if (isCollection() || kind == Kind::None || kind == Kind::Truth) {
        return errorAtLine(line, tr("This should be %1.").arg(wanted));
    }
    return errorAtLine(line, tr("This should be %1, written out. Code is not run.").arg(wanted));
}

} // namespace searchlab
