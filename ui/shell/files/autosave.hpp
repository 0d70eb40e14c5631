#pragma once

#include "ui/shell/files/drafts.hpp"
#include "ui/shell/files/recovery.hpp"

#include <QTimer>

namespace searchlab {

/// Copies unsaved work and Python drafts to the user's data folder, within a second of each change.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(WorkingCopies& works, ScriptShelf& shelf);

    Recovery& recovery() { return recovery_; }
    /// Copies now, and never throws. Returns the cause if something is not saved; it then tries again later.
    QString keep();
    /// The same for the drafts alone.
    QString keepDrafts();

signals:
    /// Once, until a later try has gone well.
    void failed(const QString& message);

private:
    WorkingCopies& workingCopies_;
    Recovery recovery_;
    Drafts drafts_;
    QTimer timer_;
    bool isFailing_ = false;
};

} // namespace searchlab
