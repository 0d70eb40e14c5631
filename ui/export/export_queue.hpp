#pragma once

#include "ui/document/background_work.hpp"
#include "ui/export/export.hpp"

#include <deque>

namespace searchlab {

/// Takes exports through their stages, one after another.
class ExportQueue : public QObject {
    Q_OBJECT

public:
    struct Request {
        QString name; ///< "worksheet.pdf"
        ExportWork work;
        /// Runs on another thread. Throws an InputError.
        std::function<void(const QByteArray&)> write;
        /// Runs on this one, afterwards.
        std::function<void(const QByteArray&)> deliver;
    };

    ExportQueue();

    void add(Request request);
    /// Drops the one under way, unless it is already being written, and goes on to the next.
    void cancel();
    /// After `cutShort`, accepts the first steps.
    void proceed();

    bool isBusy() const { return !requests_.empty(); }
    /// The one under way is first.
    const std::deque<Request>& requests() const { return requests_; }

signals:
    /// The fraction is negative when the total is unknown.
    void progressed(const QString& activity, double fraction);
    /// The search is longer than this many steps. The queue waits for `proceed` or `cancel`.
    void cutShort(std::uint64_t steps);
    void succeeded(const QString& name, const QStringList& warnings);
    void failed(const QString& name, const QString& message);
    /// A request has been added, or has ended in any way.
    void changed();

private:
    void search();
    void draw();
    void write(const QByteArray& bytes);
    void fail(const QString& message);
    void next();

    std::deque<Request> requests_;
    Export made_;
    std::size_t turn_ = 0;
    bool isWriting_ = false;
    QTimer turnTimer_;
    BackgroundWork work_;
};

} // namespace searchlab
