#include "core/io/lesson/view_choices.hpp"

namespace searchlab {
namespace {

struct ChoiceRow {
    const char* name;
    const char* options;
};

// Not translated
constexpr std::array<ChoiceRow, choiceCount> choiceRows{{
    {"stage", "map tree both"},
    {"contours", "off on"},
    {"panel", "frontier expanded pseudocode"},
    {"chart", "nodes f"},
    {"scale", "linear log"},
    {"work-scale", "linear log"},
    {"quantity", "generated expanded branching-factor time over-optimum"},
    {"textbook", "off on"},
    {"audit", "map plot code"},
    {"drill", "everything next-node values estimates written-order exam"},
    {"picture", "1 2 3 4 5 6"},
    {"other-picture", "1 2 3 4 5 6"},
    {"code", "heuristic search problem"},
}};

} // namespace

QStringList choiceNames() {
    QStringList names;
    for (const ChoiceRow& row : choiceRows) {
        names << row.name;
    }
    return names;
}

QStringList optionNamesOf(Choice choice) {
    return QString(choiceRows[static_cast<std::size_t>(choice)].options).split(' ');
}

} // namespace searchlab
