#pragma once

#include "core/analysis/audit/survey.hpp"
#include "ui/document/document.hpp"

#include <QWidget>

class QMenu;

namespace searchlab {

class Button;
class Chooser;
class CodeEdit;
class FittedLabel;

/// Edits the script of the document's chosen run, and shows its value, its fault and what it prints.
class ScriptEditor : public QWidget {
public:
    /// `runAgain` is for running text that has not changed.
    ScriptEditor(Document& document, std::function<void()> runAgain);

    /// Its buttons, for the heading of the card that it is in.
    QWidget* tools() const { return tools_; }
    void present(const Survey& survey);

private:
    /// Null unless the run has a script that is allowed.
    const ScriptShelf::Entry* entry() const;
    void follow();
    void showState();
    void showPrinted();
    void fillMenu(QMenu& menu);
    void run();
    void save(bool asksWhere);
    void saveTo(const FileToSave& file);
    void askToClose();
    void closeScript();

    Document& document_;
    std::function<void()> runAgain_;
    QString shownKey_; ///< of the script in the editor
    /// May differ from the draft without any typing: the editor turns no-break spaces into plain ones.
    QString shownText_;
    bool isFollowing_ = false;
    QStringList functions_;

    CodeEdit* code_;
    CodeEdit* output_;
    Chooser* function_;
    FittedLabel* value_;
    FittedLabel* state_;
    Button* save_;
    QWidget* tools_;
    QWidget* conflictBar_;
};

} // namespace searchlab
