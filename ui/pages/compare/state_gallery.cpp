#include "ui/pages/compare/state_gallery.hpp"

#include "ui/pages/compare/run_settings.hpp"
#include "ui/problems/kit_slot.hpp"
#include "ui/views/charts/key.hpp"
#include "ui/widgets/theme/paint.hpp"

namespace searchlab {

void StateGallery::present(const std::vector<RunReport>& reports) {
    matchRuns(states_, document_, [this](std::size_t /*index*/) {
        auto* state = new KitSlot(document_, [](const ProblemKit& kit) { return kit.makePicture(true); });
        state->setParent(this);
        state->show();
        return state;
    });
    reports_ = reports;
    for (std::size_t run = 0; run < states_.size(); ++run) {
        states_[run]->present(player_.moment(run));
    }
    arrange();
}

/// In as many columns as make the pictures largest.
void StateGallery::arrange() {
    const auto count = static_cast<int>(states_.size());
    if (count == 0) {
        return;
    }
    const QRect inside = rect() - QMargins(6, 6, 6, 4) * theme().scale;
    const int line = theme().px(20);
    const QSizeF picture = statePictureOf(document_.problem()).size.expandedTo({1, 1});
    const auto cellOf = [&](int across) {
        return QSize(inside.width() / across, inside.height() / ((count - 1) / across + 1));
    };
    const auto fitted = [&](int across) {
        return picture.scaled(cellOf(across) - QSize(4, line), Qt::KeepAspectRatio);
    };
    const int across = std::ranges::max({2, 1, 3}, {}, [&](int each) { return fitted(each).width(); });
    const QSize cell = cellOf(across);
    const int high = qRound(fitted(across).height());
    captions_.clear();
    for (int run = 0; run < count; ++run) {
        const QPoint corner =
            inside.topLeft() + QPoint(run % across * cell.width(),
                                      run / across * cell.height() + (cell.height() - high - line) / 2);
        states_[run]->setGeometry(corner.x() + 2, corner.y(), cell.width() - 4, high);
        captions_.emplace_back(corner.x(), corner.y() + high, cell.width(), line);
    }
    update();
}

void StateGallery::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void StateGallery::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    SmoothPainter painter(this);
    for (std::size_t run = 0; run < captions_.size(); ++run) {
        drawElided(painter, captions_[run], reports_[run].title, theme().font(13, QFont::DemiBold),
                   theme().runPen(run).color(), Qt::AlignHCenter);
    }
}

} // namespace searchlab
