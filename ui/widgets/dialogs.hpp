#pragma once

#include <QStringList>

#include <functional>
#include <vector>

class QDialog;
class QWidget;

// Every question to the user, and every file that they choose. A browser cannot wait for a dialog, so each
// function returns at once and calls back, unless `owner` has gone by then.
namespace searchlab {

using Callback = std::function<void()>;

struct Reply {
    QString title;
    Callback then; ///< may be empty
};

/// The first reply is the default. Escape gives the one at `escape`, or else the last.
void ask(QWidget& owner, const QString& question, const std::vector<Reply>& replies, int escape = -1);

struct TextRequest {
    QString title;
    QString question;
    QString reply; ///< on the default button
    QString suggestion;
};

void askForText(QWidget& owner, const TextRequest& request,
                const std::function<void(const QString&)>& entered, const Callback& cancelled = {});

/// Shows a dialog over its parent's window, and deletes it once it is closed.
void openDialog(QDialog* dialog);
bool hasOpenDialog(const QWidget& owner);
/// For what arrives unasked: it waits, so as not to change what an open dialog is about.
void afterDialogs(QWidget& owner, const Callback& then);

struct FileToOpen {
    static FileToOpen onDisk(const QString& path);
    /// What a message calls it.
    const QString& place() const;

    QString name;
    QString path; ///< empty where there is none
    /// For any thread. Throws an InputError.
    std::function<QByteArray()> bytes;
};

struct FileToSave {
    static FileToSave onDisk(const QString& path);

    QString name;
    QString path; ///< empty where there is none
    /// For any thread. Either all is written, or it throws an InputError and the old file stays.
    std::function<void(const QByteArray&)> write;
};

struct FileType {
    QString title;
    QString suffix; ///< "csv"; empty for all files
};

struct FileRequest {
    QString title;
    std::vector<FileType> types;
    QString suggestion; ///< a name, a path or a folder
};

void askForFile(QWidget& owner, const FileRequest& request,
                const std::function<void(const FileToOpen&)>& chosen);
void askForFolder(QWidget& owner, const FileRequest& request,
                  const std::function<void(const QString& path)>& chosen);
/// A name without an ending gets that of the chosen type.
void askWhereToSave(QWidget& owner, const FileRequest& request,
                    const std::function<void(const FileToSave&)>& chosen, const Callback& cancelled = {});

} // namespace searchlab
