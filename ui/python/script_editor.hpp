#pragma once

#include "ui/document/document.hpp"

#include <QWidget>

class QBoxLayout;
class QMenu;

namespace searchlab {

class Button;
class Chooser;
class CodeEdit;
class FittedLabel;

/// Edits the script that the scene uses in one role, or offers one if it uses none. It shows the script's
/// fault and what it prints.
class ScriptEditor : public QWidget {
public:
    /// What running it has shown.
    struct Findings {
        QString function;      ///< the one in use
        QStringList functions; ///< all that could be
        int faultLine = 0;
        QString value;
    };

    /// `runAgain` is for running text that has not changed.
    ScriptEditor(Document& document, ScriptRole role, std::function<void()> runAgain);

    /// Its buttons, for the card that it is in.
    QWidget* tools() const { return tools_; }
    /// Beside the choice of function.
    void addControl(QWidget* control);
    void present(const Findings& findings);
    QString scriptName() const { return script_.name; }

private:
    QString kind() const { return shelfKindOf(role_, *document_.problem()); }
    /// Null for a script that is not allowed, and for a starter that nobody has touched.
    const ScriptShelf::Entry* entry() const;
    const ScriptShelf::Entry& shelved();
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
    ScriptRole role_;
    std::function<void()> runAgain_;
    Script script_;
    bool isInUse_ = false;
    bool isUntouched_ = false;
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
    Button* run_;
    QWidget* tools_;
    QWidget* conflictBar_;
    QBoxLayout* footer_;
};

/// Whether the script in use has been changed since it last ran.
bool hasTextNotRun(Document& document, ScriptRole role);

} // namespace searchlab
