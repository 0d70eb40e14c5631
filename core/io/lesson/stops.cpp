#include "core/io/lesson/stops.hpp"

#include "core/text/input_error.hpp"

#include <QRegularExpression>

#include <set>

namespace searchlab {
namespace {

/// Playing through so few steps would only blur them.
constexpr std::uint64_t fewestStepsPlayed = 4;

std::uint64_t stepNamed(const QString& word) {
    bool isNumber = false;
    const std::uint64_t step = word.toULongLong(&isNumber);
    if (!isNumber && word != "end" && word != "start") {
        throw InputError(tr("“%1” is no stop. Write steps and ranges, such as “0-5, 12, end”.").arg(word));
    }
    return word == "end" ? unlimited : step;
}

Stops usualStopsFrom(std::uint64_t first, std::optional<std::uint64_t> lastStep) {
    first = std::min(first, lastStep.value_or(unlimited));
    const std::uint64_t left = lastStep.value_or(unlimited) - first;
    const std::uint64_t single = left < usualOpeningSteps + fewestStepsPlayed ? left : usualOpeningSteps;
    Stops stops;
    for (std::uint64_t taken = 0; taken <= single; ++taken) {
        stops.push_back(first + taken);
    }
    if (lastStep && single < left) {
        stops.push_back(*lastStep);
    }
    return stops;
}

} // namespace

Stops parseStops(const QString& text) {
    static const QRegularExpression dash(R"(\s*(?:[-–—]|\.\.+|…|\bto\b)\s*)");
    static const QRegularExpression separator(R"([\s,;]+)");
    std::set<std::uint64_t> steps;
    for (const QString& word : text.toLower().replace(dash, "-").split(separator, Qt::SkipEmptyParts)) {
        const QStringList ends = word.split('-');
        if (ends.size() > 2 || ends.contains("")) {
            stepNamed(word);
        }
        const std::uint64_t first = stepNamed(ends.first());
        const std::uint64_t last = stepNamed(ends.last());
        if (first > last || (last == unlimited && first != last)) {
            throw InputError(
                tr("“%1” is no range. It goes from a step up to a later one, such as “0-5”.").arg(word));
        }
        for (std::uint64_t more = 0; more <= last - first && steps.size() <= mostStops; ++more) {
            steps.insert(first + more);
        }
    }
    if (steps.size() > mostStops) {
        throw InputError(tr("A scene has at most %1 stops.").arg(mostStops));
    }
    return {steps.begin(), steps.end()};
}

QString writeStops(const Stops& stops) {
    QStringList words;
    for (auto first = stops.begin(); first != stops.end();) {
        auto last = first;
        while (last + 1 != stops.end() && last[1] == *last + 1 && last[1] != unlimited) {
            ++last;
        }
        words << (*first == unlimited ? QString("end")
                  : first == last     ? QString::number(*first)
                                      : QString("%1-%2").arg(*first).arg(*last));
        first = last + 1;
    }
    return words.join(", ");
}

Stops stopsOf(const Scene& scene, std::optional<std::uint64_t> lastStep) {
    if (scene.stops.empty()) {
        return usualStopsFrom(scene.step, lastStep);
    }
    Stops stops = scene.stops;
    for (std::uint64_t& stop : stops) {
        stop = std::min(stop, lastStep.value_or(unlimited));
    }
    stops.erase(std::ranges::unique(stops).begin(), stops.end());
    return stops;
}

} // namespace searchlab
