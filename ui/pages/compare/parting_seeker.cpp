#include "ui/pages/compare/parting_seeker.hpp"

#include "core/engine/vocabulary.hpp"
#include "core/wording/race_narration.hpp"

namespace searchlab {

PartingSeeker::PartingSeeker(Player& player) : player_(player) {
    connect(&player, &Player::momentChanged, this, &PartingSeeker::followPlayer);
    connect(&player, &Player::progressed, this, &PartingSeeker::followPlayer);
    connect(&work_, &BackgroundWork::progressed, this, [this](const QString& activity) {
        if (!activity.isEmpty()) {
            remark(tr("%1…").arg(activity));
        }
    });
    connect(&work_, &BackgroundWork::failed, this, &PartingSeeker::remark);
}

void PartingSeeker::seek() {
    if (isBusy() || !player_.job()) {
        work_.cancel();
        remark({});
        return;
    }
    const bool goesOn = parting_ && remark_.isEmpty() && player_.wantedStep() == parting_->step;
    player_.pause();
    job_ = player_.job();
    askedAt_ = player_.isSettled() ? std::optional(player_.wantedStep()) : std::nullopt;
    lookAfter(goesOn ? parting_->step : 0);
}

void PartingSeeker::lookAfter(std::uint64_t step) {
    work_.start([job = *job_, step](const Task& task) { return findParting(job, step, task); },
                [this](const std::variant<Parting, Agreement>& finding) { accept(finding); });
}

void PartingSeeker::accept(const std::variant<Parting, Agreement>& finding) {
    if (const auto* parting = std::get_if<Parting>(&finding)) {
        parting_ = *parting;
        remark_.clear();
        player_.seek(parting->step);
        emit found(*parting);
    } else if (const auto& agreement = std::get<Agreement>(finding); agreement.runs.empty()) {
        lookAfter(0); // that was the last, so round to the first
    } else {
        remark(narrateAgreement(agreement, titles()));
    }
}

void PartingSeeker::followPlayer() {
    if (!job_) {
        return;
    }
    const std::optional<Job>& job = player_.job();
    if (!job || job->problem != job_->problem || job->runs != job_->runs || job->limits != job_->limits) {
        job_.reset();
        parting_.reset();
    } else if (!askedAt_ && player_.isSettled()) {
        askedAt_ = player_.wantedStep();
    }
    if (!job_ || (askedAt_ && askedAt_ != player_.wantedStep())) {
        work_.cancel();
        remark({});
    }
}

void PartingSeeker::remark(const QString& text) {
    if (std::exchange(remark_, text) != text) {
        emit sentenceChanged();
    }
}

QStringList PartingSeeker::titles() const {
    return distinguishRuns(job_->runs, *job_->problem);
}

QString PartingSeeker::sentence() const {
    const Frame& frame = player_.frame();
    if (!remark_.isEmpty() || !parting_ || !frame.snapshots || frame.step != parting_->step) {
        return remark_;
    }
    return narrateParting(*parting_, *frame.snapshots, titles(), *job_->problem);
}

} // namespace searchlab
