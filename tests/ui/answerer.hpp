#pragma once

#include <QStringList>
#include <QTimer>

namespace searchlab::testing {

/// While it lives, it answers the window's dialogs. With no answer left, it cancels.
class Answerer : public QTimer {
public:
    Answerer();

    static bool hasDialogToAnswer();

    QStringList answers; ///< a button's text, a path, a line of text, or notes
    QStringList questions;

private:
    void answerDialog();
};

/// Removes the settings, drafts and recovery copies that earlier tests have left.
void forgetStoredData();

} // namespace searchlab::testing
