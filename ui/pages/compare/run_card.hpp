#pragma once

#include "ui/document/document.hpp"
#include "ui/pages/compare/run_report.hpp"
#include "ui/views/search_view.hpp"

namespace searchlab {

class RunStory;

/// One run on a map, a graph or a grid: its settings, its picture, and its story.
class RunCard : public SearchView {
public:
    RunCard(Document& document, std::size_t index);

    void presentRun(const Moment& moment, const RunReport& report);
    std::vector<LegendEntry> legend() const override { return picture_->legend(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    SearchView* picture_ = nullptr;
    RunStory* story_;
};

} // namespace searchlab
