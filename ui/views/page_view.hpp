#pragma once

#include "core/playback/frame.hpp"

#include <QWidget>

namespace searchlab {

/// What a page hands to the Export menu, which leaves out whatever is not in sight. Each widget is called by
/// its `accessibleName`, and says what it counts in its `whatsThis`.
struct Exportables {
    QList<QWidget*> charts; ///< each is also a ChartData
    /// The page's own results, which take the place of the trace. Each is also a TableData.
    QList<const QWidget*> tables;
    /// Charts that are hidden, because the page shows their numbers in another form.
    QList<QWidget*> spareCharts = {};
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
    /// Goes to the next step at which two of its runs part, if it has several.
    virtual void seekParting() {}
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
    /// Its sentence has changed although the player's moment has not.
    void sentenceChanged();
    /// The user has asked for the lab report.
    void reportWanted();
};

} // namespace searchlab
