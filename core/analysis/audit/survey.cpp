#include "core/analysis/audit/survey.hpp"

#include "core/analysis/audit/likeness.hpp"
#include "core/python/script_heuristic.hpp"
#include "core/text/tr.hpp"

namespace searchlab {
namespace {

std::size_t widestGapOf(const Audit& audit) {
    const auto gapAt = [&](std::size_t state) {
        return audit.census->distances[state] - audit.estimates[state];
    };
    std::size_t widest = 0;
    for (std::size_t state = 0; state < audit.census->size(); ++state) {
        widest = gapAt(state) >= gapAt(widest) ? state : widest;
    }
    return widest;
}

void nameTheDominated(std::vector<Contender>& contenders, const Task& task) {
    const std::size_t count = contenders.size();
    std::vector<std::vector<bool>> dominates(count, std::vector<bool>(count));
    for (std::size_t one = 0; one < count; ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            task.throwIfCancelled();
            const Dominance dominance = dominanceOf(*contenders[one].audit, *contenders[other].audit);
            dominates[one][other] = dominance.dominates();
            dominates[other][one] = dominance.isDominated();
        }
    }
    for (std::size_t one = 0; one < count; ++one) {
        contenders[one].dominated.clear();
        for (std::size_t other = 0; other < count; ++other) {
            bool isDirect = dominates[one][other];
            for (std::size_t between = 0; between < count; ++between) {
                isDirect = isDirect && !(dominates[one][between] && dominates[between][other]);
            }
            if (isDirect) {
                contenders[one].dominated << contenders[other].title;
            }
        }
    }
}

class Surveyor {
public:
    Surveyor(const ProblemPtr& problem, const RunSpec& run, const Survey& earlier, const Task& task,
             const std::function<void(const Survey&)>& onNews, std::size_t maxBytes)
        : problem_(problem), run_(auditedRun(run, *problem)), task_(task), onNews_(onNews),
          maxBytes_(maxBytes) {
        if (earlier.census && shareCensus(*earlier.census->problem, *problem)) {
            survey_.census = earlier.census;
            survey_.contenders = earlier.contenders;
        }
        if (run_.script) {
            dropEarlierTexts(*run_.script);
        }
    }

    Survey conduct() {
        try {
            examine();
            addBuiltIns();
        } catch (const ScriptError& error) {
            survey_.error = error.message();
            survey_.fault = error.facts();
        } catch (const InputError& error) {
            survey_.error = error.message();
        } catch (const MemoryLimitError&) {
            survey_.error = messageOfCurrentException();
        } catch (const std::bad_alloc&) {
            survey_.error = outOfMemoryMessage();
        }
        return std::move(survey_);
    }

private:
    void dropEarlierTexts(const Script& script) {
        QStringList dropped;
        std::erase_if(survey_.contenders, [&](const Contender& each) {
            const bool isStale = each.run.script && each.run.script->name == script.name &&
                                 each.run.script->source != script.source;
            if (isStale) {
                dropped << each.title;
            }
            return isStale;
        });
        for (Contender& each : survey_.contenders) {
            each.dominated.removeIf([&](const QString& title) { return dropped.contains(title); });
        }
    }

    bool isAudited(const RunSpec& run) const {
        return std::ranges::count(survey_.contenders, run, &Contender::run) > 0;
    }

    std::uint64_t bytesWith(std::size_t moreAudits) const {
        return survey_.census->bytesWith() +
               (survey_.contenders.size() + moreAudits) * bytesOfAudit(*survey_.census);
    }

    void tell() {
        if (onNews_) {
            onNews_(survey_);
        }
    }

    void examine() {
        const HeuristicPtr heuristic = heuristicOf(run_, *problem_).make(*problem_, task_);
        if (const auto* script = dynamic_cast<const ScriptHeuristic*>(heuristic.get())) {
            survey_.calling = script->calling();
        }
        survey_.startH = heuristic->estimate(problem_->start());
        tell();

        if (!survey_.census) {
            survey_.census = takeCensus(problem_, defaultSeed, task_, MemoryBudget(maxBytes_));
        }
        if (survey_.census->size() == 0) {
            throw InputError(tr("No state can reach a goal, so there is nothing to audit."));
        }
        if (!isAudited(run_) && bytesWith(1) > maxBytes_) {
            survey_.contenders.clear(); // the one that was asked for comes first
        }
        survey_.audit = auditOf(run_, [&] { return HeuristicPtr(heuristic); });
        const Audit& audit = *survey_.audit;
        survey_.density = std::make_shared<const Density>(audit);
        survey_.widestGap = widestGapOf(audit);
        const auto explain = [&](std::size_t state) {
            survey_.workings[state] = heuristic->explain(survey_.census->states[state]);
        };
        explain(audit.counterexample.value_or(survey_.widestGap));
        if (!audit.brokenMoves.empty()) {
            explain(audit.brokenMoves.front().from);
        }
        tell();

        MemoryBudget budget(maxBytes_);
        budget.spend(bytesWith(0));
        survey_.detour = findDetour(audit, heuristic, task_, budget.left());
        if (survey_.detour->found) {
            explain(survey_.detour->found->start);
        }
        tell();
    }

    std::shared_ptr<const Audit> auditOf(const RunSpec& run, const std::function<HeuristicPtr()>& make) {
        std::vector<Contender>& contenders = survey_.contenders;
        if (const auto known = std::ranges::find(contenders, run, &Contender::run);
            known != contenders.end()) {
            return known->audit;
        }
        MemoryBudget(maxBytes_).require(bytesWith(1));
        auto audit = std::make_shared<const Audit>(auditHeuristic(survey_.census, *make(), task_));
        contenders.push_back({run, heuristicOf(run, *problem_).title, audit});
        return audit;
    }

    void addBuiltIns() {
        for (const HeuristicEntry& entry : usualContenders(*problem_)) {
            auditOf({.heuristic = entry.name}, [&] { return entry.make(*problem_, task_); });
        }
        std::ranges::stable_sort(survey_.contenders, {},
                                 [](const Contender& each) { return each.audit->meanH; });
        nameTheDominated(survey_.contenders, task_);
        if (run_.script) {
            std::vector<TitledAudit> builtIns;
            for (const Contender& each : survey_.contenders) {
                if (!each.run.script) {
                    builtIns.push_back({each.title, each.audit.get()});
                }
            }
            survey_.likeness = describeLikeness(*survey_.audit, builtIns);
        }
    }

    ProblemPtr problem_;
    RunSpec run_;
    const Task& task_;
    const std::function<void(const Survey&)>& onNews_;
    std::size_t maxBytes_;
    Survey survey_;
};

} // namespace

RunSpec auditedRun(const RunSpec& run, const Problem& problem) {
    return run.script ? RunSpec{.script = run.script}
                      : RunSpec{.heuristic = problem.heuristicNamed(run.heuristic).name};
}

std::vector<HeuristicEntry> usualContenders(const Problem& problem) {
    std::vector<HeuristicEntry> entries = problem.heuristics();
    const bool hasMany = !problem.isMap() && entries.size() > 3;
    std::erase_if(entries, [&](const HeuristicEntry& entry) {
        return entry.name == "perfect" || (entry.name == "zero" && hasMany);
    });
    return entries;
}

bool shareCensus(const Problem& a, const Problem& b) {
    return &a == &b || (!a.isMap() && !b.isMap() && a.fingerprint(false) == b.fingerprint(false));
}

Survey surveyHeuristic(const ProblemPtr& problem, const RunSpec& run, const Survey& earlier, const Task& task,
                       const std::function<void(const Survey&)>& onNews, std::size_t maxBytes) {
    return Surveyor(problem, run, earlier, task, onNews, maxBytes).conduct();
}

} // namespace searchlab
