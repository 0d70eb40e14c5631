#include "core/playback/parting.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"

#include <chrono>
#include <numeric>

namespace searchlab {
namespace {

/// The runs of a job in lockstep, in packs that have taken the same states so far.
class Lockstep {
public:
    Lockstep(const Job& job, const Task& task) : taken_(job.runs.size()), packs_{Pack(job.runs.size())} {
        std::iota(packs_.front().begin(), packs_.front().end(), 0);
        for (const RunSpec& run : job.runs) {
            task.throwIfCancelled();
            engines_.push_back(startEngine(*job.problem, prepareRun(*job.problem, run, task), job.limits));
        }
    }

    bool isOver() const { return packs_.empty(); }
    std::uint64_t steps() const { return steps_; }
    const Agreement& latestAgreement() const { return agreement_; }
    Agreement agreementAtLimit() const { return {packs_.front(), steps_, Agreement::End::Limit}; }

    std::size_t bytes() const {
        std::size_t sum = 0;
        for (const auto& engine : engines_) {
            sum += engine ? engine->bytesByNextCheck() : 0;
        }
        return sum;
    }

    /// Returns the first pair that parts in it.
    std::optional<Parting> step() {
        ++steps_;
        std::optional<Parting> parting;
        std::vector<Pack> next;
        for (Pack& pack : packs_) {
            stepAll(pack);
            while (!pack.empty()) {
                const auto isAlike = [this, first = pack.front()](std::size_t run) {
                    return taken_[run] == taken_[first];
                };
                const auto others = std::ranges::stable_partition(pack, isAlike);
                Pack rest(others.begin(), others.end());
                if (!rest.empty() && !parting) {
                    parting = {steps_, {pack.front(), rest.front()}};
                }
                pack.resize(pack.size() - rest.size());
                if (pack.size() > 1) {
                    next.push_back(std::move(pack));
                } else {
                    engines_[pack.front()].reset();
                }
                pack = std::move(rest);
            }
        }
        packs_ = std::move(next);
        return parting;
    }

private:
    using Pack = std::vector<std::size_t>;

    /// Those that have ended leave the pack.
    void stepAll(Pack& pack) {
        for (const std::size_t run : pack) {
            taken_[run] = take(*engines_[run]);
        }
        const auto hasEnded = [this](std::size_t run) { return !taken_[run]; };
        const auto going = std::ssize(pack) - std::ranges::count_if(pack, hasEnded);
        if (going < 2) {
            const bool isCutShort = std::ranges::any_of(
                pack, [this](std::size_t run) { return isLimit(engines_[run]->status()); });
            using enum Agreement::End;
            agreement_ = {pack, steps_ - 1, isCutShort ? Limit : going == 0 ? Together : OneGoesOn};
        }
        std::erase_if(pack, hasEnded);
    }

    std::optional<State> take(Engine& engine) {
        events_.clear();
        if (engine.status() == Status::Searching) {
            engine.step(events_);
        }
        const auto event = std::ranges::find(events_, Event::Kind::Taken, &Event::kind);
        if (event == events_.end()) {
            return std::nullopt;
        }
        const auto* path = dynamic_cast<const PathEngine*>(&engine);
        return path != nullptr ? path->pathNode(event->node).state
                               : dynamic_cast<const FrontierEngine&>(engine).state(event->node);
    }

    std::vector<std::unique_ptr<Engine>> engines_;
    std::vector<std::optional<State>> taken_;
    std::vector<Pack> packs_;
    Events events_;
    std::uint64_t steps_ = 0;
    Agreement agreement_;
};

} // namespace

std::variant<Parting, Agreement> findParting(const Job& job, std::uint64_t after, const Task& task) {
    if (job.problem->whyUnsolvable()) {
        Agreement all{std::vector<std::size_t>(job.runs.size())};
        std::iota(all.runs.begin(), all.runs.end(), 0);
        return all;
    }
    constexpr std::uint64_t stepsBetweenReports = 4096;
    Lockstep runs(job, task);
    const auto began = std::chrono::steady_clock::now();
    while (!runs.isOver()) {
        task.throwIfCancelled();
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began;
        if (runs.steps() == mostStepsCompared || runs.bytes() > job.limits.maxBytes ||
            spent.count() > job.limits.maxSeconds) {
            return runs.agreementAtLimit();
        }
        if (const std::optional<Parting> parting = runs.step(); parting && parting->step > after) {
            return *parting;
        }
        if (runs.steps() % stepsBetweenReports == 0) {
            task.report(tr("Looking for where two runs part, at step %1").arg(formatCount(runs.steps())));
        }
    }
    return runs.latestAgreement();
}

} // namespace searchlab
