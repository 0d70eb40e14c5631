#include "ui/document/history.hpp"

#include "core/python/script_problem.hpp"

#include <set>

namespace searchlab {
namespace {

/// Less the shared data in `counted`, which gains the others.
std::size_t bytesOf(const Lesson& lesson, std::set<const void*>& counted) {
    constexpr std::size_t bytesOfScene = 8192; // generous for a board and six runs
    std::size_t bytes = 0;
    for (const Scene& scene : lesson.scenes) {
        const SharedData shared = scene.problem->sharedData();
        bytes += bytesOfScene + sizeof(QChar) * (scene.notes.size() + scene.speakerNotes.size());
        bytes += counted.insert(shared.address).second ? shared.bytes : 0;
    }
    return bytes;
}

} // namespace

void History::push(Edit before) {
    future_.clear();
    past_.push_back(std::move(before));
    std::set<const void*> counted;
    std::size_t bytes = bytesOf(past_.back().revision.lesson, counted);
    const auto firstOver = std::find_if(past_.rbegin() + 1, past_.rend(), [&](const Edit& edit) {
        bytes += bytesOf(edit.revision.lesson, counted);
        return bytes > budget_;
    });
    past_.erase(past_.begin(), firstOver.base());
}

History::Edit History::exchange(std::deque<Edit>& from, std::deque<Edit>& to, Revision shown, Page page) {
    to.push_back({from.back().name, std::move(shown), from.back().page ? std::optional(page) : std::nullopt});
    Edit taken = std::move(from.back());
    from.pop_back();
    return taken;
}

void History::unloadProblems() {
    for (std::deque<Edit>* edits : {&past_, &future_}) {
        for (Edit& edit : *edits) {
            for (Scene& scene : edit.revision.lesson.scenes) {
                if (const auto scripted = asScripted(scene.problem);
                    scripted && scripted->space() != nullptr) {
                    scene.problem = std::make_shared<ScriptProblem>(scripted->script(), scripted->route());
                }
            }
        }
    }
}

} // namespace searchlab
