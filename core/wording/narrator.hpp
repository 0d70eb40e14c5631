#pragma once

#include "core/text/cost_format.hpp"
#include "core/wording/fine_steps.hpp"

namespace searchlab {

/// Tells one step of one algorithm: as a whole, and line by line.
class Narrator {
public:
    Narrator(const Snapshot& ofStep, const Problem& ofProblem);
    virtual ~Narrator() = default;

    /// At step 0 how the search begins, and at the last step how it ended.
    QString sentences() const;
    std::vector<FineStep> fineSteps();

protected:
    virtual QString start() const = 0;
    virtual QString step() const = 0;
    /// What the outcome alone does not tell of the last step.
    virtual QString lastStep() const { return {}; }
    /// Calls `say` for each line that the step ran.
    virtual void walk() = 0;

    void say(Statement statement, const QString& sentence, bool hadEffect = true);
    /// The lines since the last such call ran on the way to the node, with so many back-ups done.
    void wereOnTheWay(std::size_t backUpsDone);
    /// Whether the node is a goal.
    bool walkGoalTest();
    /// From the head of the loop to the line that decided the child's fate, which `verdict` tells if it is
    /// given.
    void walkChild(const Successor& child, const QString& introduction, const QString& verdict = {});

    const NodeView& node() const { return *snapshot.current; }
    QString nodeName() const;
    QString nameOf(const Successor& child) const;
    /// "220 + 193 = 413"
    QString fOf(const NodeView& view) const;

    const Snapshot& snapshot;
    const Problem& problem;
    const Rules& rules;
    const CostFormat format;

private:
    void walkEnding();

    std::vector<FineStep> steps_;
    std::size_t childrenDone_ = 0;
};

/// Those that are not empty, with a space between them.
QString joinSentences(QStringList sentences);

} // namespace searchlab
