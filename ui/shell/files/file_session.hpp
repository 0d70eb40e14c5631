#pragma once

#include "core/io/any_file.hpp"
#include "ui/document/background_work.hpp"
#include "ui/shell/files/autosave.hpp"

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
    void open(const QString& path);
    void paste(const QString& text);
    bool isBusy() const { return reading_.isBusy(); }

    // These return whether the file was written.
    bool save();
    bool chooseAndSave();
    bool saveAs(const QString& path);
    /// The graph or grid alone, in the format that the path's ending names.
    bool exportProblem(const QString& path);
    void chooseAndExport();

    void forgetRecentFiles();

    /// The name of the file, with a mark if there are unsaved changes; empty if there is nothing to say.
    QString caption();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What a file or pasted text holds. Homework in Python may have a problem, a heuristic or both.
    struct Incoming {
        QString path;
        QByteArray fingerprint;
        std::optional<Opened> opened;
        bool hasCode = false;
    };

    static Incoming read(const QString& path, const ProblemPtr& current, const Task& task);
    void takeIn(const Incoming& file);
    void show(const Incoming& file);
    /// False, with a complaint, if a field holds text that cannot be used.
    bool commitFields();
    bool write(Work& work, QString path);
    bool saveWork(Work& work, bool asksWhere);
    /// Asks if there are unsaved changes. False if the user cancels.
    bool settle(Work& work);
    bool mayClose();
    void close();
    void offerRecovery();
    void noteRecent(const QString& path);

    MainWindow& window_;
    Works works_;
    BackgroundWork reading_;
    std::optional<Autosave> autosave_;
};

} // namespace searchlab
