#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace searchlab {

/// A switch that changes how a scene is shown, and not what is searched.
enum class Choice : std::uint8_t {
    Stage,     ///< map, tree or both
    Contours,  ///< off or on
    Panel,     ///< the list beside the stage
    Chart,     ///< what Explore plots
    Scale,     ///< of a page's first chart
    WorkScale, ///< of Compare's second chart
    Quantity,  ///< what an experiment plots
    Textbook,  ///< off or on
    Audit,     ///< map, plot or code
    Drill,
    Picture, ///< a run that Compare pictures when it cannot picture all
    OtherPicture,
    Code, ///< heuristic, search or problem
};

inline constexpr std::size_t choiceCount = 13;

/// As lesson files name them, in the order of the enum.
QStringList choiceNames();
/// As lesson files name them, in the order of the switch on screen.
QStringList optionNamesOf(Choice choice);

/// The switches that have been set. Each of the others is left to whatever suits the search.
class ViewChoices {
public:
    std::optional<int> at(Choice choice) const { return options_[static_cast<std::size_t>(choice)]; }
    int at(Choice choice, int usual) const { return at(choice).value_or(usual); }
    void set(Choice choice, std::optional<int> option) {
        options_[static_cast<std::size_t>(choice)] = option;
    }

    bool operator==(const ViewChoices&) const = default;

private:
    std::array<std::optional<int>, choiceCount> options_;
};

} // namespace searchlab
