#include "core/io/options.hpp"

#include "core/engine/vocabulary.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"

#include <QRegularExpression>

#include <cmath>

namespace searchlab {
namespace {

/// "1,000", "1 000" and "1_000" are all 1000.
QString withoutGroupMarks(const QString& number) {
    static const QRegularExpression grouped(R"(^[1-9]\d{0,2}([,_ ]\d{3})+$)");
    static const QRegularExpression groupMark("[,_ ]");
    QString text = number.trimmed();
    return text.contains(grouped) ? text.remove(groupMark) : text;
}

double numberUpTo(double largest, const QString& name, const QString& text) {
    bool isNumber = false;
    const double read = QString(text).replace(',', '.').toDouble(&isNumber);
    if (!isNumber || std::isnan(read) || read < 0 || read > largest) {
        throw InputError(tr("The value of %1 must be a number from 0 to %2, not “%3”.")
                             .arg(name, formatCost(largest), text));
    }
    return read;
}

Algorithm algorithmNamed(const QString& name) {
    const auto squeezed = [](const QString& words) { return foldedName(words).remove(' '); };
    for (const AlgorithmRow& row : algorithms()) {
        if (squeezed(name) == squeezed(row.name) || squeezed(name) == squeezed(row.englishTitle)) {
            return row.value;
        }
    }
    return valueNamed<Algorithm>(name, tr("There is no algorithm “%1”."));
}

template <class Value>
void readSetting(const Options& options, const QString& name, const QString& unknown,
                 std::optional<Value>& setting) {
    if (options.has(name)) {
        setting = valueNamed<Value>(options.value(name), unknown);
    }
}

} // namespace

std::uint64_t Options::wholeNumber(const QString& name, std::uint64_t fallback, std::uint64_t least,
                                   std::uint64_t most) const {
    if (!has(name)) {
        return fallback;
    }
    bool isNumber = false;
    const std::uint64_t read = withoutGroupMarks(value(name)).toULongLong(&isNumber);
    if (!isNumber || read < least || read > most) {
        throw InputError(most == unlimited
                             ? tr("The value of %1 must be a whole number, %2 or more, not “%3”.")
                                   .arg(name, QString::number(least), value(name))
                             : tr("The value of %1 must be a whole number from %2 to %3, not “%4”.")
                                   .arg(name, QString::number(least), formatCount(most), value(name)));
    }
    return read;
}

double Options::number(const QString& name, double fallback) const {
    constexpr double largest = 1e9;
    return has(name) ? numberUpTo(largest, name, value(name)) : fallback;
}

QStringList runOptionNames() {
    return {"algorithm", "heuristic", "weight", "limit", "width",
            "rules",     "goal-test", "ties",   "order", "duplicates"};
}

RunSpec readRun(const Options& options, RunSpec base) {
    if (options.has("algorithm")) {
        base = withAlgorithm(base, algorithmNamed(options.value("algorithm")));
    }
    if (options.has("heuristic")) {
        base.heuristic = options.value("heuristic");
        base.script.reset();
    }
    base.weight = options.number("weight", base.weight);
    if (options.has("limit")) {
        constexpr double largestLimit = 1e15;
        base.limit = numberUpTo(largestLimit, "limit", withoutGroupMarks(options.value("limit")));
    }
    if (options.has("width")) {
        constexpr std::uint64_t widest = 1'000'000'000;
        base.width = options.wholeNumber("width", 0, 1, widest);
    }
    if (options.has("rules")) {
        base.preset = valueNamed<Preset>(options.value("rules"), tr("There is no preset “%1”."));
    }
    readSetting(options, "goal-test", tr("There is no goal test “%1”."), base.goalTest);
    readSetting(options, "ties", tr("There is no tie rule “%1”."), base.ties);
    readSetting(options, "order", tr("There is no order “%1”."), base.order);
    readSetting(options, "duplicates", tr("There is no duplicate rule “%1”."), base.duplicates);
    return base;
}

RunSpec parseRun(const QString& text, const RunSpec& defaults) {
    return readingAt(tr("Run “%1”").arg(text), [&] {
        QStringList parts = text.split(',');
        const QString head = parts.takeFirst();
        Options options;
        options.add("algorithm", head.section(':', 0, 0).trimmed());
        // "dls:limit=5" has an option where a heuristic would be.
        const QString second = head.section(':', 1).trimmed();
        if (second.section(':', 0, 0).contains('=') && !second.contains(".py", Qt::CaseInsensitive)) {
            parts.prepend(second);
        } else if (head.contains(':')) {
            options.add("heuristic", second);
        }
        for (const QString& part : parts) {
            if (!part.contains('=')) {
                throw InputError(tr("“%1” should be OPTION=VALUE, as in weight=2.").arg(part.trimmed()));
            }
            const QString name = runOptionNames()[indexOfName(part.section('=', 0, 0), runOptionNames(),
                                                              tr("There is no run option “%1”."))];
            options.add(name, part.section('=', 1).trimmed());
        }
        return readRun(options, defaults);
    });
}

Limits readLimits(const Options& options, Limits base) {
    constexpr std::uint64_t mostMegabytes = 1 << 24;
    base.maxExpanded = options.wholeNumber("max-expanded", base.maxExpanded);
    base.maxSeconds = options.number("max-seconds", base.maxSeconds);
    base.maxBytes =
        bytesOfMegabytes(options.wholeNumber("max-memory", base.maxBytes / megabyte, 1, mostMegabytes));
    base.threads = static_cast<unsigned>(options.wholeNumber("threads", base.threads, 1, 1024));
    return base;
}

void checkRun(const RunSpec& run, const Problem& problem) {
    resolveRules(run, problem);
    heuristicOf(run, problem);
}

} // namespace searchlab
