#pragma once

#include "ui/views/search_view.hpp"

class QAbstractButton;

namespace searchlab {

class Player;
class Switcher;

/// The large card of the Explore page for problems on a map: the map, the search tree, or both.
class MapStage : public SearchView {
public:
    /// `tools`, if any, go at the top left. Given a player, it has a switch for the contours of f.
    explicit MapStage(SearchView* map, QWidget* tools = nullptr, Player* player = nullptr);

protected:
    void follow(const Moment& before) override;

private:
    void showViews(int choice);

    SearchView* map_;
    SearchView* tree_;
    QWidget* tools_;
    Legend* legend_;
    Switcher* choice_;
    QAbstractButton* contours_ = nullptr;
};

} // namespace searchlab
