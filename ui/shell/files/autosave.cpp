#include "ui/shell/files/autosave.hpp"

#include "ui/document/failure.hpp"
#include "ui/shell/files/settings.hpp"
#include "ui/widgets/platform.hpp"

namespace searchlab {
namespace {

constexpr int copyDelayMs = 1000;
constexpr int retryDelayMs = 5000;

} // namespace

Autosave::Autosave(WorkingCopies& works, ScriptShelf& shelf)
    : workingCopies_(works), recovery_(dataFolder() + "/recovery"), drafts_(dataFolder() + "/drafts", shelf) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Autosave::keep);
    connect(&works, &WorkingCopies::changed, this, [this] {
        if (!timer_.isActive() || timer_.remainingTime() > copyDelayMs) {
            timer_.start(copyDelayMs);
        }
    });
}

QString Autosave::keepDrafts() {
    return failureOf([this] { drafts_.keep(); }, tr("Your Python could not be kept for the next start."));
}

QString Autosave::keep() {
    QStringList failures{keepDrafts(),
                         failureOf(
                             [this] {
                                 recovery_.keep(workingCopies_.unsaved());
                                 keepUserFiles();
                             },
                             tr("Unsaved work could not be copied for recovery after a crash."))};
    failures.removeAll("");
    const bool wasFailing = std::exchange(isFailing_, !failures.isEmpty());
    // Another window may yet remove a draft that both have.
    if (isFailing_ || !drafts_.isEmpty()) {
        timer_.start(retryDelayMs);
    }
    if (isFailing_ && !wasFailing) {
        emit failed(failures.join('\n'));
    }
    return failures.join('\n');
}

} // namespace searchlab
