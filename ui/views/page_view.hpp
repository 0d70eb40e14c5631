#pragma once

#include "core/playback/frame.hpp"

#include <QWidget>

namespace searchlab {

class TextTable;

/// What a page hands to the Export menu, which leaves out whatever is not in sight. Each widget is called by
/// its `accessibleName`, and says what it counts in its `whatsThis`.
struct Exportables {
    QList<QWidget*> charts; ///< each is also a ChartData
    /// The page's own results, which take the place of the trace.
    QList<const TextTable*> tables;
};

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
    /// While the class guesses, nothing may tell which node is next.
    virtual void setHidesOrder(bool /*hides*/) {}
    virtual bool hasFineSteps() const { return false; }
    /// Whether it is still working out what to show, apart from the player. An export waits for that.
    virtual bool isBusy() const { return false; }
    /// Why that work failed, if it did.
    virtual QString error() const { return {}; }
    virtual Exportables exportables() const { return {}; }

signals:
    /// Its job has changed although the document has not.
    void jobChanged();
};

} // namespace searchlab
