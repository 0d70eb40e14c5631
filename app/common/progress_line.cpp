#include "app/common/progress_line.hpp"

#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include "core/text/tr.hpp"

#include <unistd.h>
#endif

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
    if (isatty(fileno(stderr)) == 0) {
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
    std::cerr << text.leftJustified(width_).toStdString() << '\r' << std::flush;
    width_ = text.size();
}

} // namespace searchlab
