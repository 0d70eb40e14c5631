#pragma once

#include "core/io/any_file.hpp"
#include "ui/document/background_work.hpp"
#include "ui/shell/files/autosave.hpp"
#include "ui/shell/files/quit_questions.hpp"

namespace searchlab {

class MainWindow;

/// The window's dealings with files: opening, saving, and seeing that no work is lost.
class FileSession : public QObject {
public:
    explicit FileSession(MainWindow& window);

    /// From now on the window's layout and recent files are stored, and unsaved work and drafts are copied to
    /// the user's data folder. It first offers what a crash has left there.
    void persist();

    // These read off the GUI thread. On a fault they say why, and the open problem stays.
    void chooseAndOpen();
    /// Leaves what is open as it is.
    void chooseAndRead(const QString& title, const std::function<void(const Lesson&)>& use);
    void open(const FileToOpen& file);
    void paste(const QString& text);
    void follow(const QString& link);
    bool isBusy() const { return reading_.isBusy(); }

    void save();
    void saveAs();
    /// Returns whether the file was written at once, without a question or a fault.
    bool saveAs(const QString& path);
    /// The graph or grid alone, in the format that the file's ending names.
    void saveProblemAs();
    /// Calls one of `saved` and `discarded`, or `stopped` if the user cancels or the save fails.
    void askToSave(const WorkingCopyPtr& copy, const Callback& saved, const Callback& discarded,
                   const Callback& stopped = {});

    WorkingCopyPtr copyOnShow() { return copies_.current(); }
    /// For an end that cannot be put off. Returns whether the next start can recover all unsaved work.
    bool keepForLater();

    void forgetRecentFiles();

    /// The name of the file, with a mark if there are unsaved changes; empty if there is nothing to say.
    QString caption();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What a file or pasted text holds. Homework in Python may have a problem, a heuristic or both.
    struct Incoming {
        FileToOpen file;
        QByteArray fingerprint;
        std::optional<Opened> opened;
        std::optional<ScriptRole> code; ///< what it looks like, if it is Python
    };

    /// A save under way, and what follows it.
    struct Saving {
        WorkingCopyPtr copy;
        Callback saved;
        Callback stopped;
    };

    static Incoming read(const FileToOpen& file, const ProblemPtr& current, const Task& task);
    void startReading(const std::function<Incoming(const Task&)>& work);
    void openAsProblemOrScript(const Incoming& incoming);
    void openAsProblem(const Incoming& incoming);
    void show(const Incoming& incoming);

    /// False, with a complaint, if a field holds text that cannot be used.
    bool areFieldsUsable();
    void saveInPlace(const Saving& saving);
    void saveElsewhere(const Saving& saving);
    bool saveTo(const FileToSave& file, const Saving& saving);
    bool write(const FileToSave& file, const Saving& saving);

    void offerRecovery();
    void finish();
    void noteRecent(const QString& path);

    MainWindow& window_;
    WorkingCopies copies_;
    BackgroundWork reading_;
    std::optional<Autosave> autosave_;
    QuitQuestions quitQuestions_{window_, copies_, autosave_};
};

} // namespace searchlab
