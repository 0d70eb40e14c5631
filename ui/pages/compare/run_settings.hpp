#pragma once

#include "ui/controls/run_controls.hpp"

class QComboBox;

namespace searchlab {

/// One run's curve, algorithm, heuristic and rules on one line. While presenting, its name takes their place.
class RunSettings : public QWidget {
public:
    /// Runs that stand in a table agree on these, so that their fields line up.
    struct Widths {
        int algorithm = 0;
        int heuristic = 0;
        int rules = 0;
        int name = 0;

        Widths unitedWith(const Widths& other) const;
        int total() const;
    };

    RunSettings(Document& document, std::size_t index);

    Widths wantedWidths() const;
    void setWidths(const Widths& widths);
    /// Where the algorithm and the heuristic begin, for headings.
    std::array<int, 2> fieldLefts() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    std::size_t index_;
    QWidget* algorithm_;
    QComboBox* heuristic_;
    QWidget* rules_;
    QString name_; ///< empty unless presenting
    Widths agreed_;
};

/// The buttons that open a run on Explore and remove it. Hidden while presenting.
QWidget* makeRunLinks(Document& document, std::size_t index);

/// A small card with the settings of each run, in as many rows as it takes.
QWidget* makeRunGrid(Document& document);

/// Makes or retires widgets until there is one for each of the document's runs.
template <class Widget>
void matchRuns(std::vector<Widget*>& widgets, Document& document, const auto& make) {
    for (; widgets.size() > document.runs().size(); widgets.pop_back()) {
        document.retire(widgets.back());
    }
    while (widgets.size() < document.runs().size()) {
        widgets.push_back(make(widgets.size()));
    }
}

} // namespace searchlab
