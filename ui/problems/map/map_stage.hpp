#pragma once

#include "ui/views/search_view.hpp"

namespace searchlab {

/// The large card of the Explore page for problems on a map: the map, the search tree, or both.
class MapStage : public SearchView {
public:
    /// `tools`, if any, go at the top left.
    explicit MapStage(SearchView* map, QWidget* tools = nullptr);

protected:
    void follow(const Moment& before) override;

private:
    SearchView* map_;
    Legend* legend_;
};

} // namespace searchlab
