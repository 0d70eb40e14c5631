#pragma once

#include "ui/export/paper.hpp"

#include <QScrollArea>

namespace searchlab {

/// The pages of a paper, one below the other, as wide as there is room for.
class PaperView : public QScrollArea {
public:
    PaperView();

    /// `make` is called in the theme of paper.
    void setPaper(const std::function<Paper()>& make);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Pages;

    void fitPages();

    Pages* pages_;
};

} // namespace searchlab
