#pragma once

#include "core/playback/parting.hpp"
#include "ui/document/background_work.hpp"
#include "ui/document/player.hpp"

namespace searchlab {

/// Looks in the background for the step at which two runs part, and takes the player there.
class PartingSeeker : public QObject {
    Q_OBJECT

public:
    explicit PartingSeeker(Player& player);

    /// To the first parting, or from one to the next. While it is looking, this stops it.
    void seek();
    bool isBusy() const { return work_.isBusy(); }
    /// How the runs part, or why they do not. Empty at any other step.
    QString sentence() const;

signals:
    void found(const searchlab::Parting& parting);
    void sentenceChanged();

private:
    void lookAfter(std::uint64_t step);
    void accept(const std::variant<Parting, Agreement>& finding);
    void followPlayer();
    void remark(const QString& text);
    QStringList titles() const;

    Player& player_;
    std::optional<Job> job_; ///< the one that the rest is about
    std::optional<Parting> parting_;
    QString remark_;
    std::optional<std::uint64_t> askedAt_; ///< moving on from that step ends the looking and the remark
    BackgroundWork work_;
};

} // namespace searchlab
