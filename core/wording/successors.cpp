#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"

#include <algorithm>

namespace searchlab {
namespace {

constexpr qsizetype mostRemarks = 8;

QString remarkOnSeen(const NodeView& rival, std::size_t count) {
    return rival.role == Role::Waiting ? trn("Dropped %1: it is already on the frontier.",
                                             "Dropped %1: they are already on the frontier.", count)
                                       : trn("Dropped %1: it was already expanded.",
                                             "Dropped %1: they were already expanded.", count);
}

/// A sentence on what became of `count` successors like this one, with a place left for their names.
QString remarkOn(const Successor& successor, std::size_t count, const Rules& rules, const Problem& problem) {
    const NodeView rival = successor.rival.value_or(successor.node);
    const auto withCosts = [&](const QString& text) {
        const CostFormat format({successor.node.g, rival.g});
        return text.arg(format(successor.node.g), format(rival.g));
    };
    const bool isDescribed = describesNodes(problem);
    switch (successor.fate) {
    case Fate::Added: return isDescribed ? tr("Added to the frontier: %1.") : tr("Added %1.");
    case Fate::Replaced:
        return rules.priority == Priority::Deepest || !isCheaper(successor.node.g, rival.g)
                   ? tr("Replaced %1: the newest path wins.")
                   : withCosts(isDescribed ? tr("Replaced %3: the new path costs %1, which beats %2.")
                                           : tr("Replaced %3: %1 beats %2."));
    case Fate::AddedAgain:
        return withCosts(tr("Added %3: %1 beats %2, and the dearer node stays on the frontier."));
    case Fate::Reopened:
        return withCosts(isDescribed ? tr("Reopened %3: the new path costs %1, which beats %2.")
                                     : tr("Reopened %3: %1 beats %2."));
    case Fate::Goal: return tr("Reached %1: it is the goal.");
    case Fate::NotMade:
        return trn("Skipped %1: that only undoes the last move.", "Skipped %1: those only undo a move.",
                   count);
    case Fate::OnPath:
        return trn("Dropped %1: it is already on the path.", "Dropped %1: they are already on the path.",
                   count);
    case Fate::Seen: break;
    }
    // Only between the named places of a map are the two costs worth their room.
    const bool showsCosts = problem.isMap() && !isDescribed;
    if (!isBestFirst(rules.algorithm) || (!showsCosts && !isCheaper(successor.node.g, rival.g))) {
        return remarkOnSeen(rival, count);
    }
    return withCosts(!isCheaper(successor.node.g, rival.g) ? tr("Dropped %3: %1 is no better than %2.")
                     : rules.isTraced                      ? tr("Dropped %3, although %1 beats %2.")
                                      : tr("Dropped %3: %1 beats %2, but expanded states stay closed."));
}

/// Successors of which the same is said.
struct Alike {
    QString remark;
    std::vector<const Successor*> members;
};

} // namespace

QString narrateSuccessors(std::span<const Successor> successors, const Rules& rules, const Problem& problem) {
    std::vector<Alike> groups;
    for (const Successor& successor : successors) {
        const QString remark = remarkOn(successor, 1, rules, problem);
        auto group = std::ranges::find(groups, remark, &Alike::remark);
        if (group == groups.end()) {
            group = groups.insert(successor.fate == Fate::Added ? groups.begin() : groups.end(), {remark});
        }
        group->members.push_back(&successor);
    }
    QStringList sentences;
    for (const Alike& group : groups) {
        sentences << remarkOn(*group.members.front(), group.members.size(), rules, problem)
                         .arg(nameOfChildren(group.members, problem));
    }
    if (sentences.size() > mostRemarks) {
        sentences.resize(mostRemarks);
        sentences << "…";
    }
    return sentences.join(' ');
}

} // namespace searchlab
