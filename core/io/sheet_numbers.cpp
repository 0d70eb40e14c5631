#include "core/io/sheet.hpp"
#include "core/search/cost.hpp"

#include <QRegularExpression>

#include <cmath>

// Numbers as the world's spreadsheets write them.
namespace searchlab {
namespace {

bool isInfinity(QStringView cell) {
    return cell == u"∞" || cell.compare(u"inf", Qt::CaseInsensitive) == 0 ||
           cell.compare(u"infinity", Qt::CaseInsensitive) == 0;
}

std::optional<double> plainNumber(QStringView text) {
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// Empty unless what is not the decimal mark groups the digits in threes.
std::optional<double> numberWith(QChar decimalMark, QString text) {
    static const QRegularExpression grouped(R"(^[-+]?[1-9]\d{0,2}([.,'’ \x{a0}\x{202f}]\d{3})+$)");
    static const QRegularExpression groupMark(R"([^-+\d])");
    text.replace(u'−', '-');
    QString whole = text.section(decimalMark, 0, 0);
    const QString rest = text.sliced(whole.size()).replace(decimalMark, '.');
    if (whole.contains(grouped)) {
        whole.remove(groupMark);
    } else if (whole.contains(',') || whole.contains('.')) {
        return std::nullopt;
    }
    return rest.contains(',') ? std::nullopt : plainNumber(QString(whole + rest));
}

bool mayBeNumber(QStringView cell) {
    return !cell.isEmpty() && cell.size() < 400 &&
           (cell[0].isDigit() || QStringView(u"-+−.,").contains(cell[0]));
}

} // namespace

bool Sheet::looksLikeNumber(QStringView cell) {
    return isInfinity(cell) || (mayBeNumber(cell) && (plainNumber(cell) || numberWith('.', cell.toString()) ||
                                                      numberWith(',', cell.toString())));
}

/// The mark that some number in the sheet can only have as its decimal one, or null.
QChar Sheet::decimalMark() const {
    static const QRegularExpression comma(R"(\d,(\d{1,2}|\d{4,})(?![\d.])|(?<!\d)0,\d)");
    static const QRegularExpression point(R"(\d\.(\d{1,2}|\d{4,})(?![\d.])|(?<!\d)0\.\d)");
    for (qsizetype index = 0; index < size() && !decimalMark_; ++index) {
        const Row each = row(index);
        for (const QString& cell : each.cells) {
            if (!each.isComment && looksLikeNumber(cell) && (cell.contains(point) || cell.contains(comma))) {
                decimalMark_ = cell.contains(point) ? '.' : ',';
            }
        }
    }
    decimalMark_ = decimalMark_.value_or(QChar());
    return *decimalMark_;
}

std::optional<double> Sheet::number(const QString& cell, qint64 line) const {
    if (!mayBeNumber(cell)) {
        return isInfinity(cell) ? std::optional(infinity) : std::nullopt;
    }
    const bool mayHaveThousands = cell.size() > 4 && !cell[cell.size() - 4].isDigit();
    if (const auto plain = plainNumber(cell); plain && !mayHaveThousands && !cell.contains(',')) {
        return plain;
    }
    const auto withPoint = numberWith('.', cell);
    const auto withComma = numberWith(',', cell);
    if (!withPoint || !withComma || withPoint == withComma) {
        return withPoint ? withPoint : withComma;
    }
    if (parting_ == Parting::Mark && mark_ == ',' && !cell.contains(',')) {
        return withPoint;
    }
    if (!decimalMark().isNull()) {
        return decimalMark() == ',' ? withComma : withPoint;
    }
    // Semicolons come from the countries of the decimal comma.
    const bool hasSemicolons = parting_ == Parting::Mark && mark_ == ';';
    if (cell.contains(',') == hasSemicolons) {
        return hasSemicolons ? withComma : withPoint;
    }
    throw errorAtLine(line, tr("%1 could be %2 or %3. Write it without a thousands separator, or with a "
                               "fourth decimal.")
                                .arg(inQuotes(cell), exactNumber(*withPoint), exactNumber(*withComma)));
}

} // namespace searchlab
