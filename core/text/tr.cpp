#include "core/text/tr.hpp"

#include "core/text/format.hpp"

#include <QCoreApplication>

namespace searchlab {

QString tr(const char* text, const char* comment) {
    return QCoreApplication::translate("SearchLab", text, comment);
}

QString trn(const char* one, const char* many, std::uint64_t count) {
    // Qt counts in an int, and no language's plural depends on more than the last digits.
    constexpr std::uint64_t cycle = 1'000'000'000;
    const int stand = static_cast<int>(count < cycle ? count : cycle + count % cycle);
    const QString digits = QString::number(stand);
    QString text = QCoreApplication::translate("SearchLab", one, many, stand);
    if (text == QString::fromUtf8(one).replace("%n", digits)) {
        return QString::fromUtf8(count == 1 ? one : many).replace("%n", formatCount(count));
    }
    return stand < 1000 ? text : text.replace(digits, formatCount(count));
}

} // namespace searchlab
