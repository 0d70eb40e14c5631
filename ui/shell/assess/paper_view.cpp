#include "ui/shell/assess/paper_view.hpp"

#include "core/text/tr.hpp"
#include "ui/widgets/theme/paint.hpp"
#include "ui/widgets/theme/theme.hpp"

#include <QPaintEvent>

namespace searchlab {

class PaperView::Pages : public QWidget {
public:
    static constexpr double gap = 16;

    double scale() const { return width() / Paper::a4.width(); }

    QList<QImage> images;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        SmoothPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        QRectF page({}, Paper::a4 * scale());
        for (const QImage& image : images) {
            painter.drawImage(page, image);
            drawBox(painter, page, 0, {}, QPen(theme().border));
            page.translate(0, page.height() + gap);
        }
    }
};

PaperView::PaperView() : pages_(new Pages) {
    setAccessibleName(tr("Preview"));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setWidget(pages_);
}

void PaperView::setPaper(const std::function<Paper()>& make) {
    const double density = 1.5 * std::max(1.0, theme().scale);
    const PaperTheme onPaper;
    const Paper paper = make();
    pages_->images.clear();
    for (std::size_t page = 0; page < paper.pageCount(); ++page) {
        pages_->images << imageOf(paper.page(page), density);
    }
    fitPages();
    pages_->update();
}

void PaperView::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    fitPages();
}

void PaperView::fitPages() {
    const double height = Paper::a4.height() * viewport()->width() / Paper::a4.width() + Pages::gap;
    pages_->resize(viewport()->width(), qRound(height * static_cast<double>(pages_->images.size())));
}

} // namespace searchlab
