#include "core/io/zip.hpp"
#include "core/text/format.hpp"
#include "core/text/input_error.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"
#include "core/text/web_page.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/platform.hpp"

#include <QDirIterator>
#include <QJsonObject>
#include <QPointer>
#include <QRegularExpression>
#include <QTimer>
#include <QWidget>

namespace searchlab {
namespace {

QString pathInPage(const QString& name) {
    return "/files/saved/" + name;
}

void chooseInPage(QWidget& owner, const QJsonObject& request,
                  const std::function<void(const QString&)>& chosen) {
    answerPage("chosen", [owner = QPointer(&owner), chosen](const QJsonValue& path) {
        if (owner) {
            QTimer::singleShot(0, owner, [chosen, path] { chosen(path.toString()); });
        }
        return QJsonValue();
    });
    askPage("choose", request);
}

QByteArray zipOfFolder(const QDir& folder) {
    NamedFiles files;
    for (QDirIterator paths(folder.path(), QDir::Files, QDirIterator::Subdirectories); paths.hasNext();) {
        const QString path = paths.next();
        files[folder.dirName() + '/' + folder.relativeFilePath(path)] = readFile(path);
    }
    return zipOf(files);
}

} // namespace

void askForFile(QWidget& owner, const FileRequest& request,
                const std::function<void(const FileToOpen&)>& chosen) {
    chooseInPage(owner, {{"suffix", request.types.front().suffix}},
                 [chosen](const QString& path) { chosen(FileToOpen::onDisk(path)); });
}

void askForFolder(QWidget& owner, const FileRequest& /*request*/,
                  const std::function<void(const QString&)>& chosen) {
    chooseInPage(owner, {{"isFolder", true}}, chosen);
}

void askWhereToSave(QWidget& owner, const FileRequest& request,
                    const std::function<void(const FileToSave&)>& chosen, const Callback& cancelled) {
    QStringList endings;
    for (const FileType& type : request.types) {
        endings << '.' + type.suffix;
    }
    const QFileInfo suggested(request.suggestion);
    const QString usual = suggested.suffix().isEmpty()
                              ? tr("untitled", "the name of a file") + endings.first()
                              : suggested.fileName();
    const QString question =
        endings.size() == 1
            ? tr("Name the file.")
            : tr("Name the file. Its ending chooses the format: %1.").arg(joinAlternatives(endings));
    const auto save = [=](const QString& typed) {
        static const QRegularExpression notInNames(R"([/\\]|^\.)");
        const QString name = typed.trimmed().replace(notInNames, "_");
        chosen(FileToSave::onDisk(pathInPage(
            name.isEmpty() ? usual
                           : name + (QFileInfo(name).suffix().isEmpty() ? endings.first() : QString()))));
    };
    askForText(owner, {request.title, question, tr("Download"), usual}, save, cancelled);
}

void saveForUser(const QString& path, const QByteArray& bytes) {
    makeFolder(QFileInfo(path).path()); // a path outlasts a reload, but its folder does not
    writeFile(path, bytes);
    askPage("download", path);
}

QString handOverFolder(const QString& path) {
    QDir folder(path);
    const QString name = folder.dirName() + ".zip";
    saveForUser(pathInPage(name), zipOfFolder(folder));
    folder.removeRecursively();
    return name;
}

void keepUserFiles() {
    if (!askPage("keepUserFiles").toBool()) {
        throw InputError(tr("The browser has no room left for this site, or lets it store nothing."));
    }
}

void setFullScreen(QWidget& /*window*/, bool isOn) {
    askPage("setFullScreen", isOn); // the window always fills the page
}

QString ownSite() {
    return askPage("site").toString();
}

} // namespace searchlab
