#include "core/teaching/homework/online_question.hpp"

#include "core/teaching/exam/blocks.hpp"
#include "core/text/bidi.hpp"
#include "core/text/format.hpp"

namespace searchlab {
namespace {

/// Moodle looks for its gaps between braces.
QString htmlText(const QString& text) {
    return xmlText(text).toHtmlEscaped().replace('{', "&#123;");
}

QStringList spellingsOf(const QStringList& names) {
    QStringList spellings;
    for (const char* separator : {" ", ", ", ",", "; ", ";", "-", " - ", "->", " -> ", "→", " → "}) {
        spellings << names.join(separator);
    }
    if (std::ranges::all_of(names,
                            [](const QString& name) { return name.size() == 1 && name[0].isLetter(); })) {
        spellings << names.join("");
    }
    return spellings;
}

Gap gapForList(const QStringList& names, double points) {
    Gap gap{spellingsOf(names), {}, points};
    for (qsizetype right = names.size() - 1; right > 0; --right) {
        const auto percent = static_cast<int>(100 * right / names.size());
        for (const char* separator : {" ", ", ", ","}) {
            const QString opening = names.first(right).join(separator);
            gap.openings.insert(gap.openings.end(),
                                {{opening, false, percent}, {opening + separator, true, percent}});
        }
    }
    return gap;
}

Gap gapForVerdict(const Item& item, const Exam& exam) {
    const Problem& problem = *exam.question.problem;
    QStringList places;
    if (item.asked == Asked::Admissible) {
        for (const EstimateFaults::Overestimate& fault : exam.faults.overestimates) {
            places << problem.label(fault.state);
        }
    } else {
        places = labelsOf(exam.faults.wrongGoals, problem);
        for (const EstimatedEdge& edge : exam.faults.brokenEdges) {
            places << spellingsOf({problem.label(edge.from), problem.label(edge.to)})
                   << spellingsOf({problem.label(edge.to), problem.label(edge.from)});
        }
    }
    Gap gap{{item.answer}, {}, item.points};
    for (const QString& place : places) {
        gap.accepted << tr("no") + ": " + place << tr("no") + ", " + place << tr("no") + ' ' + place;
    }
    if (!places.isEmpty()) {
        gap.openings = {{tr("no"), false, 50},
                        {tr("no") + ':', true, 50},
                        {tr("no") + ',', true, 50},
                        {tr("no") + ' ', true, 50}};
    }
    return gap;
}

Gap gapForRange(const Item& item, const Interval& range) {
    Gap gap{{item.answer}, {}, item.points};
    if (!range.isEmpty()) {
        const QString low = ungrouped(formatCost(range.low));
        const QString high = range.high == infinity ? "inf" : ungrouped(formatCost(range.high));
        for (const QString& form :
             QStringList{tr("%1 to %2"), "%1-%2", "%1 - %2", "[%1, %2]", "[%1,%2]", "%1..%2"}) {
            gap.accepted << form.arg(low, high);
        }
    }
    return gap;
}

std::vector<Gap> gapsFor(const Item& item, const Exam& exam) {
    const Problem& problem = *exam.question.problem;
    const WorkedSearch& search = exam.searches[item.run];
    const Result& result = search.result;
    const Gap plain{{item.answer}, {}, item.points};
    switch (item.asked) {
    case Asked::Order: {
        QStringList names = labelsOf(search.order, problem);
        Gap gap = gapForList(names, item.points);
        const bool takesGoal = !result.path.empty() && search.order.back() == result.path.back();
        if (takesGoal && names.size() > 1) {
            gap.accepted << spellingsOf(names.first(names.size() - 1));
        } else if (!result.path.empty() && search.lastStep->rules.goalTest == GoalTest::Generate) {
            gap.accepted << spellingsOf(names << problem.label(result.path.back()));
        }
        return {gap};
    }
    case Asked::Path:
        if (result.path.empty()) {
            return {{plain.accepted, {}, 0.75 * item.points}, {plain.accepted, {}, 0.25 * item.points}};
        }
        return {gapForList(stepsOfPath(result, problem), 0.75 * item.points),
                {{ungrouped(formatCost(result.cost)), QString::number(result.cost, 'f', 1)},
                 {},
                 0.25 * item.points}};
    case Asked::Frontier: {
        QStringList names;
        for (const NodeView& node : item.frontier) {
            names << problem.label(node.state);
        }
        return {names.isEmpty() ? plain : gapForList(names, item.points)};
    }
    case Asked::Bounds: return {gapForList(item.answer.split(", "), item.points)};
    case Asked::AdmissibleRange: return {gapForRange(item, exam.ranges.admissible)};
    case Asked::ConsistentRange: return {gapForRange(item, exam.ranges.consistent)};
    default: return {gapForVerdict(item, exam)};
    }
}

QString howToType(PartKind kind, const Problem& problem) {
    switch (kind) {
    case PartKind::Path:
        return problem.traits().namesMoves
                   ? tr("Type the moves with spaces or commas between them.")
                   : tr("Type whole names with spaces or commas between them. If there is "
                        "no path, its cost is “none” too.");
    case PartKind::Bounds: return tr("Type the numbers with spaces or commas between them.");
    case PartKind::Verdicts: return tr("Type “yes”, or as in “no: X” for a node and “no: X Y” for an edge.");
    case PartKind::Ranges: return tr("Type as in “2 to 5”, “3 to 3” or “2 to inf”, or “none”.");
    default:
        return tr("Type whole names, such as “%1”, with spaces or commas between them.")
            .arg(isolated(problem.label(problem.start())));
    }
}

QString htmlOfSetting(const Exam& exam, const QString& figure) {
    QString html;
    QString rules;
    for (const Block& block : settingOf(exam)) {
        if (block.kind == Block::Kind::Figure) {
            html += QString(R"(<p><img src="%1" alt="%2" style="max-width:100%"></p>)")
                        .arg(figure, htmlText(tr("The problem to be searched")));
        } else if (block.kind == Block::Kind::Rule) {
            rules += "<li>" + htmlText(block.text) + "</li>";
        } else {
            html += "<p>" + htmlText(block.text) + "</p>";
        }
    }
    return html + "<ul>" + rules + "</ul>";
}

} // namespace

OnlineQuestion::OnlineQuestion(const Exam& exam, const QString& figure,
                               const std::function<QString(const Gap&, std::size_t)>& field)
    : html(htmlOfSetting(exam, figure)) {
    for (const Section& section : exam.sections) {
        if (section.kind == PartKind::Trace) {
            continue;
        }
        html += "<p><strong>" + htmlText(section.prompt) + "</strong> " +
                htmlText(howToType(section.kind, *exam.question.problem)) + "</p>";
        for (const Item& item : section.items) {
            QStringList fields;
            for (Gap& gap : gapsFor(item, exam)) {
                gap.accepted.removeDuplicates();
                fields << field(gap, gaps.size());
                gaps.push_back(std::move(gap));
            }
            html +=
                "<p>" + htmlText(item.name) + ' ' + fields.join(' ' + htmlText(tr("cost")) + ' ') + "</p>";
        }
    }
}

double OnlineQuestion::points() const {
    double sum = 0;
    for (const Gap& gap : gaps) {
        sum += gap.points;
    }
    return sum;
}

QString xmlText(QString text) {
    return text.removeIf(
        [](QChar letter) { return (letter < u' ' && letter != '\n') || letter >= u'\xFFFE'; });
}

} // namespace searchlab
