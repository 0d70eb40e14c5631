#include "core/python/calling.hpp"

#include "core/text/format.hpp"
#include "core/text/tr.hpp"

#include <QJsonArray>

#include <mutex>

namespace searchlab {
namespace {

constexpr std::size_t mostCallingsKept = 32;

struct CallingRecord {
    std::mutex mutex;
    std::vector<std::pair<Script, Calling>> callings;
};

CallingRecord& callingRecord() {
    static CallingRecord only;
    return only;
}

Calling::Form readForm(const QJsonValue& form) {
    return {form["shape"].toString(), form["blank"].toString(), form["holder"].toString(),
            form["example"].toString()};
}

QString describeForm(const Calling::Form& form) {
    const QString title = titleOfStateForm(form.name);
    return form.blank.isEmpty() ? title : tr("%1 with %2 for the blank").arg(title, form.blank);
}

QString describeLeftOut(const QJsonValue& statement) {
    const QString line = QString::number(statement["from"].toInt());
    const QString why = statement["why"].toString();
    return why == "input"  ? tr("Line %1 asks for input, so the main part was left out from there.").arg(line)
           : why == "time" ? tr("Line %1 runs long, so the main part was left out from there.").arg(line)
           : why == "exit"
               ? tr("Line %1 ends the program, so the main part was left out from there.").arg(line)
               : tr("Line %1 was left out, since it raised %2.")
                     .arg(line, statement["detail"].toString().left(100));
}

} // namespace

QStringList stateFormNames() {
    return {"list", "tuple", "rows", "tuple-rows", "string", "array", "square-array"};
}

QString titleOfStateForm(const QString& name) {
    const QStringList titles{tr("a flat list"),         tr("a flat tuple"), tr("a list of rows"),
                             tr("a tuple of rows"),     tr("a string"),     tr("a flat NumPy array"),
                             tr("a square NumPy array")};
    return titles.value(stateFormNames().indexOf(name));
}

Calling Calling::read(const QJsonObject& loaded, const QJsonObject& tried, StateView probes,
                      const Problem& problem) {
    Calling calling{tried["function"].toString(), loaded["functions"].toVariant().toStringList(),
                    readForm(tried["form"])};
    for (const auto& statement : loaded["left_out"].toArray()) {
        calling.leftOut << describeLeftOut(statement);
    }
    calling.isZero = tried["is_zero"].toBool();
    calling.isGuessed = loaded["is_guessed"].toBool();
    const std::size_t width = problem.start().size();
    if (const QJsonValue rival = tried["rival"]; rival.isObject()) {
        const std::size_t probe = std::min<std::size_t>(rival["probe"].toInt(), probes.size() / width - 1);
        calling.rival = {readForm(rival["form"]), problem.label(probes.subspan(probe * width, width)),
                         rival["h"].toDouble(), rival["other"].toDouble()};
    }
    State goal;
    for (const auto& tile : tried["own_goal"].toArray()) {
        goal.push_back(tile.toInt());
    }
    if (std::ranges::is_permutation(goal, problem.start())) {
        calling.ownGoal = goal;
        calling.ownGoalLabel = problem.label(goal);
    }
    return calling;
}

QString Calling::name() const {
    // Not translated
    return (form.name.isEmpty() ? "state" : form.name) + (form.holder.isEmpty() ? "" : " in " + form.holder) +
           (form.blank.isEmpty() ? "" : ", blank " + form.blank);
}

QString Calling::sentence() const {
    const QString example = form.example.size() > 60 ? form.example.left(58) + "…" : form.example;
    if (form.name.isEmpty()) {
        return form.holder.isEmpty()
                   ? tr("%1 gets a state like %2.").arg(function, example)
                   : tr("%1 gets a state like %2, in %3.").arg(function, example, form.holder);
    }
    return form.holder.isEmpty()
               ? tr("%1 gets %2: %3.").arg(function, describeForm(form), example)
               : tr("%1 gets %2, in %3: %4.").arg(function, describeForm(form), form.holder, example);
}

QStringList Calling::caveats() const {
    QStringList sentences;
    if (isZero) {
        sentences << tr("It gives 0 on every board that was tried.");
    }
    if (QStringList others = functions; isGuessed && others.removeAll(function) > 0 && !others.isEmpty()) {
        sentences
            << tr("%2 was taken for the heuristic, and not %1.").arg(joinAlternatives(others, 4), function);
    }
    if (!ownGoal.empty()) {
        sentences << tr("It is written for another goal: it gives 0 on %1.").arg(ownGoalLabel);
    }
    if (rival) {
        sentences << tr("It also runs on %1, and then gives %2 rather than %3 on %4. Choose the form that "
                        "you meant.")
                         .arg(describeForm(rival->form), formatCost(rival->other), formatCost(rival->h),
                              rival->state);
    }
    return sentences + leftOut;
}

void recordCalling(const Script& script, const Calling& calling) {
    const std::scoped_lock lock(callingRecord().mutex);
    auto& callings = callingRecord().callings;
    std::erase_if(callings, [&](const auto& each) { return each.first == script; });
    if (callings.size() == mostCallingsKept) {
        callings.erase(callings.begin());
    }
    callings.emplace_back(script, calling);
}

std::vector<std::pair<Script, Calling>> recordedCallings() {
    const std::scoped_lock lock(callingRecord().mutex);
    return callingRecord().callings;
}

std::optional<Calling> recordedCalling(const Script& script) {
    const std::scoped_lock lock(callingRecord().mutex);
    const auto& callings = callingRecord().callings;
    const auto found = std::ranges::find(callings, script, &std::pair<Script, Calling>::first);
    return found == callings.end() ? std::nullopt : std::optional(found->second);
}

} // namespace searchlab
