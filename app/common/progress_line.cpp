#include "app/common/progress_line.hpp"

#include "core/text/console.hpp"
#include "core/text/output.hpp"
#include "core/text/tr.hpp"

namespace searchlab {

ProgressLine::ProgressLine() {
    clock_.start();
}

ProgressLine::~ProgressLine() {
    if (width_ > 0) {
        show("");
    }
}

Task ProgressLine::task() {
    if (!isTerminal(stderr)) {
        return {};
    }
    return {{}, [this](const QString& activity, double fraction) {
                const std::scoped_lock lock(mutex_);
                if (clock_.elapsed() >= nextUpdate_) {
                    nextUpdate_ = clock_.elapsed() + 100;
                    show(fraction < 0 ? activity
                                      : tr("%1: %2%").arg(activity, QString::number(qRound(100 * fraction))));
                }
            }};
}

void ProgressLine::show(const QString& text) {
    writeStandardError(text.leftJustified(width_) + '\r');
    width_ = text.size();
}

} // namespace searchlab
