#include "ui/pages/compare/run_settings.hpp"

#include "core/engine/vocabulary.hpp"
#include "core/text/tr.hpp"
#include "ui/views/charts/key.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/theme/flat_style.hpp"
#include "ui/widgets/theme/paint.hpp"

#include <QComboBox>
#include <QGridLayout>

namespace searchlab {
namespace {

constexpr double swatchRoom = 38;
constexpr double fieldGap = 5;

QFont runNameFont() {
    return theme().font(16, QFont::DemiBold);
}

class RunGrid : public QWidget {
public:
    explicit RunGrid(Document& document) {
        fill(this, grid_);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        document.watch(this, [this, &document] {
            matchRuns(cards_, document, [&document](std::size_t index) {
                auto* card =
                    new Card(row({{new RunSettings(document, index), 1}, makeRunLinks(document, index)}));
                card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
                return card;
            });
            arrange();
        });
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    void arrange() {
        const auto count = static_cast<int>(cards_.size());
        const int rows = (count - 1) / std::max(1, width() / theme().px(320)) + 1;
        const int across = (count - 1) / rows + 1;
        for (int index = 0; index < count; ++index) {
            grid_->removeWidget(cards_[index]);
            grid_->addWidget(cards_[index], index / across, index % across);
        }
        for (int index = 0; index < grid_->columnCount(); ++index) {
            grid_->setColumnStretch(index, index < across ? 1 : 0);
        }
    }

    QGridLayout* grid_ = new QGridLayout;
    std::vector<Card*> cards_;
};

} // namespace

RunSettings::Widths RunSettings::Widths::unitedWith(const Widths& other) const {
    return {std::max(algorithm, other.algorithm), std::max(heuristic, other.heuristic),
            std::max(rules, other.rules), std::max(name, other.name)};
}

int RunSettings::Widths::total() const {
    return theme().px(swatchRoom) +
           (name > 0 ? name : algorithm + heuristic + rules + 2 * theme().px(fieldGap));
}

RunSettings::RunSettings(Document& document, std::size_t index)
    : index_(index), algorithm_(makeAlgorithmChooser(RunHandle::at(document, index), true)),
      heuristic_(qobject_cast<QComboBox*>(makeHeuristicChooser(RunHandle::at(document, index)))),
      rules_(makeBriefRulesButton(RunHandle::at(document, index))) {
    const QWidgetList fields{algorithm_, heuristic_, rules_};
    for (QWidget* field : fields) {
        field->setParent(this);
        if (auto* list = qobject_cast<QComboBox*>(field)) { // which would else resize itself
            list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        }
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    document.watch(this, [this, fields, &document, handle = RunHandle::at(document, index)] {
        const QStringList parts =
            QStringList{describeRun(handle.run(), *document.problem())} + notableRules(handle);
        name_ = document.isPresenting() ? parts.join(" · ") : QString();
        setAccessibleDescription(name_);
        for (QWidget* field : fields) {
            field->setVisible(!document.isPresenting());
        }
        updateGeometry();
        arrange();
    });
}

RunSettings::Widths RunSettings::wantedWidths() const {
    if (!name_.isEmpty()) {
        return {.name = qCeil(textWidth(name_, runNameFont())) + theme().px(8)};
    }
    const QString choice =
        heuristic_->currentIndex() < 0 ? heuristic_->placeholderText() : heuristic_->currentText();
    return {algorithm_->sizeHint().width(),
            std::min(qCeil(textWidth(choice, theme().font(14))) + theme().px(42), theme().px(230)),
            std::min(rules_->sizeHint().width(), theme().px(200))};
}

void RunSettings::setWidths(const Widths& widths) {
    agreed_ = widths;
    arrange();
}

std::array<int, 2> RunSettings::fieldLefts() const {
    return {algorithm_->x(), heuristic_->x()};
}

QSize RunSettings::sizeHint() const {
    return {wantedWidths().total(), controlHeight()};
}

QSize RunSettings::minimumSizeHint() const {
    return {0, controlHeight()};
}

void RunSettings::arrange() {
    Widths widths = wantedWidths().unitedWith(agreed_);
    widths.name = 0;
    const auto giveWay = [&](int& part, double least) {
        part = std::clamp(part - (widths.total() - width()), std::min(part, theme().px(least)), part);
    };
    giveWay(widths.rules, 100);
    giveWay(widths.heuristic, 110);
    giveWay(widths.rules, 30);
    giveWay(widths.heuristic, 60);
    giveWay(widths.algorithm, 60);
    int left = theme().px(swatchRoom);
    for (const auto& [field, wide] :
         {std::pair{algorithm_, widths.algorithm}, std::pair<QWidget*, int>{heuristic_, widths.heuristic},
          std::pair{rules_, widths.rules}}) {
        field->setGeometry(left, (height() - controlHeight()) / 2, wide, controlHeight());
        left += wide + theme().px(fieldGap);
    }
    update();
}

void RunSettings::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void RunSettings::paintEvent(QPaintEvent* /*event*/) {
    SmoothPainter painter(this);
    const QPen pen = theme().runPen(index_);
    drawSwatch(painter, QRectF(0, 0, theme().px(swatchRoom - 7), height()), pen);
    drawLine(painter, rect().adjusted(theme().px(swatchRoom), 0, 0, 0), name_, runNameFont(), pen.color(),
             Qt::AlignLeft);
}

QWidget* makeRunLinks(Document& document, std::size_t index) {
    auto* explore = new Button("↗", Look::Link);
    explore->setAccessibleName(tr("Explore this run"));
    explore->setToolTip(tr("Explore this run"));
    explore->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    explore->onClick([&document, index] {
        document.chooseRun(index);
        document.setPage(Page::Explore);
    });
    auto* remove = new Button(Symbol::Close, tr("Remove this run"), Look::Link);
    remove->onClick([&document, index] {
        std::vector<RunSpec> runs = document.runs();
        runs.erase(runs.begin() + static_cast<std::ptrdiff_t>(index));
        document.setRuns(runs, tr("removal of a run"));
    });
    QWidget* links = group(row({explore, remove}));
    links->layout()->setSpacing(2);
    document.watch(links, [&document, explore, remove] {
        explore->setVisible(!document.isPresenting());
        remove->setVisible(!document.isPresenting() && document.runs().size() > 2);
    });
    return links;
}

QWidget* makeRunGrid(Document& document) {
    return new RunGrid(document);
}

} // namespace searchlab
