#pragma once

#include "ui/document/document.hpp"
#include "ui/document/player.hpp"
#include "ui/views/page_view.hpp"

namespace searchlab {

/// All that an export sees of the window.
struct OnScreen {
    const Document& document;
    const Player& player;
    const PageView& page;

    /// The chosen run as the page shows it; on a page without a timeline, the problem alone.
    Moment moment() const {
        const std::optional<Job>& job = player.job();
        return job ? player.moment(job->runs.size() > 1 ? document.chosenRun() : 0)
                   : Moment{document.problem()};
    }
    QList<QWidget*> charts() const {
        const Exportables all = page.exportables();
        return inSight(all.charts) + all.spareCharts;
    }
    /// Null if the page shows none.
    const QWidget* table() const { return inSight(page.exportables().tables).value(0); }

private:
    template <class Widget>
    static QList<Widget*> inSight(QList<Widget*> widgets) {
        widgets.removeIf([](const Widget* widget) { return widget == nullptr || !widget->isVisible(); });
        return widgets;
    }
};

} // namespace searchlab
