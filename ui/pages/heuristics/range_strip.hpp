#pragma once

#include "core/analysis/audit/ranges.hpp"
#include "ui/document/background_work.hpp"
#include "ui/document/document.hpp"

#include <QWidget>

namespace searchlab {

class Chooser;
class FittedLabel;
class TypedField;

/// Below a graph: the values that one node's h may have, and a field to change it.
class RangeStrip : public QWidget {
public:
    /// `onRanges` gets null while there are none to show.
    RangeStrip(Document& document, std::function<void(const Ranges*)> onRanges);

    void pick(const State& node);
    bool hasNode() const { return !node_.isEmpty(); }
    bool isBusy() const { return work_.isBusy(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();
    void showRanges(const Ranges* ranges);
    QString whyNotEditable() const;
    void setEstimate(const QString& text);

    Document& document_;
    std::function<void(const Ranges*)> onRanges_;
    Chooser* nodes_;
    TypedField* estimate_;
    FittedLabel* admissible_;
    FittedLabel* consistent_;
    QString node_; ///< by name, which outlasts an edit
    std::tuple<ProblemPtr, RunSpec, QString> followed_;
    BackgroundWork work_;
};

} // namespace searchlab
