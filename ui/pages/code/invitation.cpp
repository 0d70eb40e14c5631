#include "ui/pages/code/bench.hpp"
#include "ui/python/script_actions.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/fitted_label.hpp"

namespace searchlab {
namespace {

/// A question, and the paragraphs under it.
QStringList invitationTo(ScriptRole role) {
    switch (role) {
    case ScriptRole::Heuristic:
        return {
            tr("Is your heuristic admissible?"),
            tr("It is checked on every state of the problem that is open, and set beside the built-in ones."),
            tr("It may be a method of your Node class, and on a puzzle may take a list, rows, a string or an "
               "array.")};
    case ScriptRole::Search:
        return {
            tr("Is your search right?"),
            tr("Your BFS, DFS, uniform-cost, greedy or A* is tried on hundreds of small graphs, and you see "
               "the smallest on which it fails."),
            tr("It may take a graph, a start and a goal, or a problem as in CS188, aima-python or CS221.")};
    case ScriptRole::Problem: break;
    }
    return {tr("Model a problem of your own"), tr("Every algorithm can then solve it, on every page."),
            tr("It needs a start, a goal and successors: as functions, or as a class for aima-python, CS188, "
               "CS221, simpleai or AIPython.")};
}

class Invitation : public Card {
public:
    Invitation(Document& document, ScriptRole role) : document_(document), role_(role) {
        QStringList texts = invitationTo(role);
        auto* question = new FittedLabel(26, 44, QFont::Bold);
        question->setText(texts.takeFirst());
        QBoxLayout* content = column({stretch(2), question});
        for (const QString& text :
             QStringList{tr("Change the starter, paste your own code or open a file, and press Run.")} +
                 texts) {
            auto* paragraph = new FittedLabel(17, 52);
            paragraph->setText(text);
            content->addWidget(paragraph);
        }
        content->addWidget(caption_);
        content->addLayout(examples_);
        content->addStretch(3);
        setLayout(row({stretch(), {content, 14}, stretch()}));
    }

    void refresh() {
        setVisible(!scriptInUse(document_, role_));
        if (std::exchange(kind_, document_.problem()->kind()) == document_.problem()->kind()) {
            return;
        }
        for (QWidget* old : std::exchange(links_, {})) {
            document_.retire(old);
        }
        for (const Script& example : exampleScripts(*document_.problem(), role_)) {
            auto* link = new Button(example.name, Look::Link);
            link->onClick([this, example] { useScript(document_, example, role_); });
            examples_->addWidget(link, 0, Qt::AlignLeft);
            links_ << link;
        }
        caption_->setVisible(!links_.isEmpty());
    }

private:
    Document& document_;
    ScriptRole role_;
    QString kind_;
    QLabel* caption_ = captionLabel(tr("Or run an example:"));
    QBoxLayout* examples_ = column({});
    QWidgetList links_;
};

} // namespace

QWidget* makeInvitation(Document& document, ScriptRole role, QWidget* parent) {
    auto* invitation = new Invitation(document, role);
    invitation->setParent(parent);
    document.watch(invitation, [invitation] { invitation->refresh(); });
    return invitation;
}

} // namespace searchlab
