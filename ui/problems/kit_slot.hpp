#pragma once

#include "ui/problems/problem_kit.hpp"

namespace searchlab {

/// Holds one widget from the kit of the open problem, and replaces it when another kind is opened. The old
/// one hears no more of the document, so a kit's widgets never meet a problem of another kind there.
class KitSlot : public SearchView {
public:
    /// If what it makes is a SearchView, that shows this one's moments. It may also make null.
    KitSlot(Document& document, std::function<QWidget*(const ProblemKit&)> make);

protected:
    void follow(const Moment& before) override;

private:
    void refill();

    Document& document_;
    std::function<QWidget*(const ProblemKit&)> make_;
    QString kind_;
    QWidget* content_ = nullptr;
};

/// The controls that edit the open problem.
QWidget* makeProblemControls(Document& document);
/// The problem's size, for pages that look at all states at once. Empty for a kind that has no such control.
QWidget* makeSizeChooser(Document& document);

} // namespace searchlab
