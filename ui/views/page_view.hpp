#pragma once

#include "core/playback/frame.hpp"

#include <QWidget>

namespace searchlab {

/// One page of the window. The window runs its job while it is in front, and tells it when to redraw.
class PageView : public QWidget {
    Q_OBJECT

public:
    /// What the timeline should run for the document as it is now; a page without one has no timeline.
    virtual std::optional<Job> job() const { return std::nullopt; }
    /// Shows the player's moment.
    virtual void present() {}
    /// For the foot of the window. Only asked once the player has snapshots.
    virtual QString sentence() const { return {}; }
    /// A step key (1 forward, -1 back) comes here first. Returns whether the timeline should stay put.
    virtual bool handlesStep(int /*direction*/) { return false; }
    virtual bool hasFineSteps() const { return false; }
    /// Whether it is still working out what to show, apart from the player. An export waits for that.
    virtual bool isBusy() const { return false; }
    /// Why that work failed, if it did.
    virtual QString error() const { return {}; }

signals:
    /// Its job has changed although the document has not.
    void jobChanged();
};

} // namespace searchlab
