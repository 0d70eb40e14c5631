#pragma once

#include "ui/document/document.hpp"
#include "ui/document/player.hpp"
#include "ui/views/page_view.hpp"
#include "ui/views/search_view.hpp"

namespace searchlab {

class SidePanel;

/// One search, step by step.
class ExplorePage : public PageView {
public:
    ExplorePage(Document& document, Player& player);

    std::optional<Job> job() const override;
    Exportables exportables() const override { return {charts_}; }
    bool isBusy() const override;
    void present() override;
    QString sentence() const override;
    void setHidesOrder(bool hides) override;
    bool hasFineSteps() const override { return true; }

private:
    Document& document_;
    Player& player_;
    SidePanel* side_;
    std::vector<SearchView*> views_;
    QList<QWidget*> charts_;
};

} // namespace searchlab
