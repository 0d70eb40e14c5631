#pragma once

#include "core/engine/problem.hpp"

#include <QWidget>

namespace searchlab {

/// One state, as large as there is room for.
class StateWidget : public QWidget {
public:
    explicit StateWidget(const QString& name);

    virtual void setState(const ProblemPtr& problem, const State& state, bool animates) = 0;
    /// How the heuristic values the state; null for none.
    virtual void setWorking(const Working* /*working*/) {}
    /// A bare one gives no hint of how far the goal is.
    void setIsBare(bool isBare) { isBare_ = isBare; }
    bool isBare() const { return isBare_; }
    /// A miniature has no room to show the working, but may still explain it.
    void setIsMiniature(bool isMiniature) { isMiniature_ = isMiniature; }
    bool isMiniature() const { return isMiniature_; }

    QSize minimumSizeHint() const override;

private:
    bool isBare_ = false;
    bool isMiniature_ = false;
};

} // namespace searchlab
