#pragma once

#include "core/analysis/experiment/experiment_table.hpp"
#include "ui/document/background_work.hpp"
#include "ui/document/document.hpp"
#include "ui/document/mailbox.hpp"
#include "ui/views/page_view.hpp"

#include <QWidget>

class QBoxLayout;

namespace searchlab {

class Button;
class FittedLabel;
class LineChart;
class Switcher;
class TextTable;
class WorkMeter;

/// The scene's experiment: its runs, a chart that grows depth by depth, and a table.
class DepthView : public QWidget {
public:
    explicit DepthView(Document& document);

    bool isBusy() const { return work_.isBusy(); }
    const QString& error() const { return error_; }
    const Measurements& measurements() const { return measurements_; }
    /// What has been measured so far.
    QString csv() const;
    Exportables exportables() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitRows();
    void follow();
    void start();
    void stop();
    void present(const Measurements& measurements);
    void plot(const QStringList& titles, Quantity quantity);
    bool hasBoards() const { return experiment_->problem->traits().noun == Noun::Boards; }
    /// "20 boards"
    QString describeSample() const;
    /// For the caption of an export.
    QString describeMeans(Quantity quantity) const;

    Document& document_;
    std::optional<Experiment> experiment_; ///< that of the measurements
    Measurements measurements_;
    QString error_;
    bool wasStopped_ = false;
    BackgroundWork work_;
    std::shared_ptr<Mailbox<Measurements>> news_;

    WorkMeter* meter_;
    LineChart* chart_;
    FittedLabel* chartTitle_;
    Switcher* quantity_;
    TextTable* table_;
    FittedLabel* note_;
    Button* save_;
    QBoxLayout* halves_ = nullptr;
};

} // namespace searchlab
