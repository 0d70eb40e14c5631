#include "core/text/format.hpp"
#include "core/text/tr.hpp"
#include "core/wording/narration.hpp"

#include <algorithm>

namespace searchlab {
namespace {

constexpr qsizetype mostNames = 8;

/// A sentence on what became of `count` successors like this one, with a place left for their names.
QString remarkOn(const Successor& successor, qsizetype count, const Rules& rules, const Problem& problem) {
    const NodeView rival = successor.rival.value_or(successor.node);
    const auto withCosts = [&](const QString& text) {
        const CostFormat format({successor.node.g, rival.g});
        return text.arg(format(successor.node.g), format(rival.g));
    };
    switch (successor.fate) {
    case Fate::Added: return tr("Added %1.");
    case Fate::Replaced:
        return rules.priority == Priority::Deepest ? tr("Replaced %1: the newest path wins.")
                                                   : withCosts(tr("Replaced %3: %1 beats %2."));
    case Fate::AddedAgain:
        return withCosts(tr("Added %3: %1 beats %2, and the dearer node stays on the frontier."));
    case Fate::Reopened: return withCosts(tr("Reopened %3: %1 beats %2."));
    case Fate::Goal:
        return problem.traits().namesStates ? tr("Made %1: it is the goal.")
                                            : tr("Made %1: it leads to the goal.");
    case Fate::NotMade:
        return trn("Skipped %1: that is the move back.", "Skipped %1: those are moves back.", count);
    case Fate::OnPath: return tr("Dropped %1: already on the path.");
    case Fate::Seen: break;
    }
    if (!isBestFirst(rules.algorithm) || (!problem.isMap() && rival.g <= successor.node.g)) {
        return rival.role == Role::Waiting ? tr("Dropped %1: already waiting.")
                                           : tr("Dropped %1: already expanded.");
    }
    return withCosts(isCheaper(successor.node.g, rival.g)
                         ? tr("Dropped %3: %1 beats %2, but expanded states stay closed.")
                         : tr("Dropped %3: %1 is no better than %2."));
}

/// Successors of which the same is said.
struct Alike {
    QString remark;
    const Successor* first;
    QStringList names;
};

} // namespace

QString narrateSuccessors(std::span<const Successor> successors, const Rules& rules, const Problem& problem) {
    std::vector<Alike> groups;
    for (const Successor& successor : successors) {
        const QString remark = remarkOn(successor, 1, rules, problem);
        auto group = std::ranges::find(groups, remark, &Alike::remark);
        if (group == groups.end()) {
            group = groups.insert(successor.fate == Fate::Added ? groups.begin() : groups.end(),
                                  {remark, &successor});
        }
        group->names << nameAmongChildren(successor.node, problem);
    }
    QStringList sentences;
    for (const Alike& group : groups) {
        sentences << remarkOn(*group.first, group.names.size(), rules, problem)
                         .arg(joinWords(group.names, mostNames));
    }
    if (sentences.size() > mostNames) {
        sentences.resize(mostNames);
        sentences << "…";
    }
    return sentences.join(' ');
}

} // namespace searchlab
